import { track } from '#lib/analytics.ts';
import { remember } from '#lib/preferences.ts';
import { keepPartner } from './carry-link.ts';

track('page_view');
keepPartner();
// An empty answer, from the footer, withdraws the last one and asks again.
for (const button of document.querySelectorAll<HTMLElement>('[data-consent]')) {
  button.addEventListener('click', () => {
    remember('analytics', button.dataset.consent);
    track('page_view');
    keepPartner();
    if (!button.dataset.consent) document.querySelector<HTMLElement>('[data-consent=no]')?.focus();
  });
}
