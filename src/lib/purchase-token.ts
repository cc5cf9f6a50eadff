import { stored } from './storage.ts';

/** Of the last checkout that this tab opened. With it, the page that Stripe returns to can open a new buyer's account. */
export const purchaseToken = stored<string>('sessionStorage', 'purchase');
