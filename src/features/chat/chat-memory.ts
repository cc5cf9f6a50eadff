import { stored } from '#lib/storage.ts';

/** The visitor's only key to their conversation. */
export const chatToken = stored<string>('localStorage', 'chat');

/** How the window was left, so that the next page can put it back. */
export const chatWindow = stored<'open' | 'minimised'>('sessionStorage', 'chatWindow');
