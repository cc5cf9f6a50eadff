import type { Reply } from '#lib/api/types.ts';

/** Puts a code's prices in place of the usual ones. It uses `fetch`, since the API client would not fit a public page. */
export async function showCodePrices(notice: HTMLElement, code: string): Promise<void> {
  const reply = await fetch(`/api/codes?for=${notice.dataset.codeFor}&code=${code}`);
  const { message, prices } = (await reply.json()) as Reply<'GET /api/codes'>;
  for (const element of document.querySelectorAll<HTMLElement>('[data-price]')) {
    const [part, key = ''] = element.dataset.price?.split(' ') ?? [];
    const price = prices[key];
    if (price) element.textContent = price[part as 'figure' | 'note'];
  }
  notice.textContent = message;
}
