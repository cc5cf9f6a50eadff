import { keptPartner, linkTag } from '#lib/link-tags.ts';

const address = new URL(location.href);
for (const name of ['ref', 'code'] as const) {
  const tag = linkTag(name);
  if (!tag) continue;
  address.searchParams.set(name, tag);
  history.replaceState(history.state, '', address);
}

const code = linkTag('code');
const notice = document.querySelector<HTMLElement>('[data-code-for]');
if (code && notice)
  import('../pricing/code-prices.ts')
    .then(({ showCodePrices }) => showCodePrices(notice, code))
    .catch(() => (notice.textContent = 'We could not check your code. Reload to try again.'));

/** Follows the cookie choice: a partner's link outlasts the visit only with a yes, and goes when that is withdrawn. */
export function keepPartner(): void {
  const tag = linkTag('ref');
  const days = Number(document.querySelector<HTMLElement>('[data-link-days]')?.dataset.linkDays);
  if (document.documentElement.dataset.analytics !== 'yes') keptPartner.set(undefined);
  else if (tag && days) keptPartner.set({ tag, until: Date.now() + days * 86_400_000 });
}
