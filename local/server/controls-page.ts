import { html } from 'hono/html';
import { paths } from '#domain/site/paths.ts';
import type { Site } from '#domain/site/site.ts';
import { plural } from '#domain/text/counts.ts';
import { formatMoment } from '#domain/time/format.ts';
import { plainPage, type Markup } from '../plain-page.ts';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../seed/demo-accounts.ts';
import type { MovableClock } from './movable-clock.ts';

export function controlsPage(
  services: { auth: string; firestore: string; mailbox: string; stripe?: string; polar?: string },
  clock: MovableClock,
  site: Site,
  demo: boolean,
): Markup {
  const ahead = clock.daysAhead() > 0 ? `, ${plural(clock.daysAhead(), 'day')} ahead of real time` : '';
  return plainPage(
    'Local stack',
    html`<p>Everything here runs on this machine. <a href="${paths.home}">Open the site</a>.</p>
      <section ${demo ? '' : 'hidden'}>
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
          <li><a href="/__local/texts">Text messages</a>: the codes for a second factor</li>
          ${services.stripe && html`<li><a href="${services.stripe}">Stripe stand-in</a>: every subscription</li>`}
          ${services.polar && html`<li><a href="${services.polar}">Polar stand-in</a>: a sample watch</li>`}
          <li><a href="/api/openapi.json">OpenAPI document</a></li>
          <li>Firestore emulator: <code>${services.firestore}</code></li>
          <li>Auth emulator: <code>${services.auth}</code></li>
        </ul>
      </section>
      <section>
        <h2>Clock</h2>
        <p>
          It is ${formatMoment(clock.now(), site.timeZone)}${ahead}. Moving on runs the jobs that fall due.
        </p>
        <form method="post" action="/__local/clock">
          <label>Days <input type="number" name="advanceDays" value="1" min="0" max="3650" required /></label>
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
      </section>`,
  );
}
