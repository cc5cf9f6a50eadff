import type { APIRoute } from 'astro';
import { iconPng, png } from '#site/chrome/icon.ts';

/** Browsers ask for this address unprompted, and read what is there by its bytes. */
export const GET: APIRoute = async () => png(await iconPng(48));
