import { PANELS, type PanelName } from './panels.ts';

/** React and the panel are fetched side by side. */
export async function wakePanel(holder: HTMLElement): Promise<void> {
  // Hot reload needs this before any component loads, and Astro runs it only for its own islands.
  if (import.meta.env.DEV) await import('astro:scripts/before-hydration.js');
  const [{ hydratePanel }, panel] = await Promise.all([
    import('./hydrate-panel.ts'),
    PANELS[holder.dataset.panel as PanelName](),
  ]);
  hydratePanel(holder, panel);
}
