/** What the browser remembers, and `<html>` shows as `data-theme`, `data-signed-in` and `data-analytics`. */
type Preference = 'theme' | 'signedIn' | 'analytics';

export function remember(name: Preference, value: string | undefined): void {
  const { dataset } = document.documentElement;
  if (value) dataset[name] = value;
  else delete dataset[name];
  try {
    if (value) localStorage.setItem(`kokoro.${name}`, value);
    else localStorage.removeItem(`kokoro.${name}`);
  } catch {
    // Storage can be blocked. The choice then lasts for this page only.
  }
}

/** Runs in the page's head, so that the first paint has the right theme and the right header. */
export const RECALL_SCRIPT = `try{for(const n of['theme','signedIn','analytics']){const v=localStorage.getItem('kokoro.'+n);if(v)document.documentElement.dataset[n]=v}}catch{}`;

export function toggleTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const next = (document.documentElement.dataset.theme ?? system) === 'dark' ? 'light' : 'dark';
  // Choosing what the device already has goes back to following it.
  remember('theme', next === system ? undefined : next);
}
