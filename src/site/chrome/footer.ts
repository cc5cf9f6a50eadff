import { toggleTheme } from '#lib/preferences.ts';

document.querySelector('[data-switch-theme]')?.addEventListener('click', toggleTheme);
