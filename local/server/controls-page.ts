import { html, raw } from 'hono/html';
import { paths } from '#domain/site/paths.ts';
import type { Site } from '#domain/site/site.ts';
import { plural } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../seed/demo-accounts.ts';
import type { MovableClock } from './movable-clock.ts';

const STYLES = `
  :root { color-scheme: light dark; }
  body { max-width: 44rem; margin: 0 auto; padding: 2rem 1rem; font: 1rem/1.6 system-ui, sans-serif;
    background: light-dark(#faf7f2, #131219); color: light-dark(#1b1a22, #f3efe8); }
  h1, h2 { margin: 0; font-family: Georgia, serif; font-weight: 400; }
  section { margin-top: 1rem; padding: 1.25rem 1.5rem; border-radius: 1rem; background: light-dark(#fff, #1c1b24); }
  a { color: inherit; }
  ul { padding: 0; list-style: none; }
  li { margin: 0.5rem 0; }
  form { display: flex; flex-wrap: wrap; gap: 0.75rem; align-items: center; }
  input, button { padding: 0.5rem 0.9rem; font: inherit; }
  input[type='number'] { width: 4rem; }`;

export function controlsPage(
  services: { auth: string; firestore: string; mailbox: string },
  clock: MovableClock,
  site: Site,
): ReturnType<typeof html> {
  const ahead = clock.daysAhead() > 0 ? `, ${plural(clock.daysAhead(), 'day')} ahead of real time` : '';
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>Local stack | ${site.name}</title>
        <link rel="icon" href="/favicon.svg" />
        ${raw(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <main>
          <h1>Local stack</h1>
          <p>Everything here runs on this machine. <a href="${paths.home}">Open the site</a>.</p>
          <section>
            <h2>Demo accounts</h2>
            <p>The password for each is <code>${DEMO_PASSWORD}</code>.</p>
            <ul>
              ${DEMO_ACCOUNTS.map(({ email, about, signInAt }) => html`<li><a href="${signInAt}">${email}</a>: ${about}</li>`)}
            </ul>
          </section>
          <section>
            <h2>Services</h2>
            <ul>
              <li><a href="${services.mailbox}">Mailbox</a>: every email that the product sends</li>
              <li><a href="/api/openapi.json">OpenAPI document</a></li>
              <li>Firestore emulator: <code>${services.firestore}</code></li>
              <li>Auth emulator: <code>${services.auth}</code></li>
            </ul>
          </section>
          <section>
            <h2>Clock</h2>
            <p>
              It is ${formatMoment(clock.now(), site.timeZone)}${ahead}. Moving on runs the jobs that fall
              due.
            </p>
            <form method="post" action="/__local/clock">
              <label
                >Days <input type="number" name="advanceDays" value="1" min="0" max="3650" required
              /></label>
              <button>Move the clock on</button>
            </form>
          </section>
          <section>
            <h2>Start again</h2>
            <p>Deletes every account, record and email, puts the clock back and seeds the demo afresh.</p>
            <form method="post" action="/__local/reset">
              <label><input type="checkbox" required /> Yes, delete it all</label>
              <button>Reset the data</button>
            </form>
          </section>
        </main>
      </body>
    </html>`;
}
