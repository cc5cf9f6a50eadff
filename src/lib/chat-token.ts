import { stored } from './storage.ts';

/** The visitor's only key to their sales chat. Every page checks for it, to know whether to look for a reply. */
export const chatToken = stored<string>('localStorage', 'chat');
