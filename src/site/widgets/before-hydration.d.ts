/** What integrations want run before any component is hydrated. It exports nothing. */
declare module 'astro:scripts/before-hydration.js';
