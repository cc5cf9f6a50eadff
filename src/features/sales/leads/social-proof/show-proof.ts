import { plural } from '#domain/text/counts.ts';
import { inBackground } from '#lib/api/public-api.ts';
import { stored } from '#lib/storage.ts';

const EACH_FOR = 4000;

const dismissed = stored<boolean>('sessionStorage', 'proofDismissed');

function setText(selector: string, text: string): void {
  const element = document.querySelector(selector);
  if (element) element.textContent = text;
}

/** Fills in the counter, and goes once through the recent events. With nothing to show, nothing appears. */
export async function showProof(): Promise<void> {
  const { items, joinedInLast30Days } = await inBackground('GET /api/social-proof');
  if (joinedInLast30Days > 0)
    setText('[data-joined]', `${plural(joinedInLast30Days, 'person', 'people')} joined in the last 30 days`);

  const toast = document.querySelector<HTMLElement>('[data-proof]');
  if (!toast || dismissed.get()) return;
  const timer = setInterval(next, EACH_FOR);
  function next(): void {
    if (!toast || toast.matches(':hover, :focus-within')) return;
    const item = items.shift();
    toast.hidden = !item;
    if (!item) return clearInterval(timer);
    setText('[data-proof-message]', item.message);
    setText('[data-proof-time]', item.timeAgo);
  }
  toast.querySelector('button')?.addEventListener('click', () => {
    dismissed.set(true);
    clearInterval(timer);
    toast.hidden = true;
  });
  next();
}
