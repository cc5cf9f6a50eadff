import type { AstroGlobal } from 'astro';

const RECAPTCHA = ['https://www.google.com/recaptcha/', 'https://www.gstatic.com/recaptcha/'];

/** Widens this page's CSP for Google's sign-in window and for the reCAPTCHA that guards a texted code. */
export function allowGoogle({ csp }: Pick<AstroGlobal, 'csp'>): void {
  for (const source of ["'self'", 'https://apis.google.com', ...RECAPTCHA]) csp?.insertScriptResource(source);
  // Firebase's helper frame is on the project's `authDomain`: this site, or the default one.
  csp?.insertDirective(
    "frame-src 'self' https://*.firebaseapp.com https://www.google.com/recaptcha/ https://recaptcha.google.com/recaptcha/",
  );
  csp?.insertDirective("connect-src 'self' https://apis.google.com https://www.google.com/recaptcha/");
}
