import { Hono } from 'hono';
import { html, raw } from 'hono/html';
import { plainPage } from '../plain-page.ts';
import { readTextMessages } from '../services/auth.ts';
import type { Ports } from '../stack/ports.ts';

// The Auth emulator takes plain JSON in place of Google's signed token.
const HAND_BACK = `document.forms[0].onsubmit = (event) => {
  event.preventDefault();
  const { name, email } = Object.fromEntries(new FormData(event.target));
  const claims = { sub: email.toLowerCase(), email, name, email_verified: true };
  opener.postMessage({ googleToken: JSON.stringify(claims) }, location.origin);
};`;

/** What Google and the phone network do in production: the account chooser, and the texted codes. */
export function authStandIns(ports: Ports): Hono {
  return new Hono()
    .get('/google', (context) =>
      context.html(
        plainPage(
          'Choose a Google account',
          html`<p>A local stand-in for Google. Any address will do.</p>
            <form>
              <fieldset>
                <label>Name <input name="name" value="Sample Visitor" required /></label>
                <label>Email <input name="email" type="email" value="visitor@example.com" required /></label>
              </fieldset>
              <button>Continue</button>
            </form>
            ${raw(`<script>${HAND_BACK}</script>`)}`,
        ),
      ),
    )
    .get('/texts.json', async (context) => context.json(await readTextMessages(ports)))
    .get('/texts', async (context) => {
      const texts = (await readTextMessages(ports)).reverse();
      const items = texts.map(({ phoneNumber, code }) => html`<li>${phoneNumber}: <code>${code}</code></li>`);
      return context.html(
        plainPage(
          'Text messages',
          html`<p>Unused sign-in codes, newest first.</p>
            <ul>
              ${items}
            </ul>`,
        ),
      );
    });
}
