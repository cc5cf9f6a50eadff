import { randomUUID } from 'node:crypto';
import { Hono } from 'hono';
import { html } from 'hono/html';
import { DAY, HOUR } from '#domain/time/durations.ts';
import { plainPage } from '../plain-page.ts';
import { KEYS, readToken, writeToken, type State } from './state.ts';

export function oauth(state: State): Hono {
  const { clock, faults } = state;
  /** By unused code, the address that it was sent to. */
  const codes = new Map<string, string>();
  const spent = new Set<string | undefined>();

  return new Hono()
    .use('/authorize', async ({ req, text }, next) => {
      const { response_type, client_id, redirect_uri = '' } = req.query();
      if (response_type === 'code' && client_id === KEYS.POLAR_CLIENT_ID && URL.canParse(redirect_uri))
        return next();
      return text('This needs response_type=code, a known client_id and a redirect_uri.', 400);
    })
    .get('/authorize', (context) =>
      context.html(
        plainPage(
          'Polar stand-in',
          html`<p>This takes the place of Polar’s consent page. Allowing gives 90 days of sample data.</p>
            <section>
              <h2>Share your data?</h2>
              <ul>
                ${context.req
                  .query('scope')
                  ?.split(' ')
                  .map((scope) => html`<li><code>${scope}</code></li>`)}
              </ul>
              <form method="post">
                <button name="answer" value="allow">Allow</button>
                <button name="answer" value="deny">Deny</button>
              </form>
            </section>`,
        ),
      ),
    )
    .post('/authorize', async (context) => {
      const { redirect_uri: returnTo = '', state: given = '' } = context.req.query();
      const allowed = (await context.req.parseBody()).answer === 'allow';
      const code = randomUUID();
      if (allowed) codes.set(code, returnTo);
      const query = new URLSearchParams({
        state: given,
        ...(allowed ? { code } : { error: 'access_denied' }),
      });
      return context.redirect(`${returnTo}?${query.toString()}`, 303);
    })
    .post('/token', async ({ req, json }) => {
      if (
        req.header('Authorization') !== `Basic ${btoa(`${KEYS.POLAR_CLIENT_ID}:${KEYS.POLAR_CLIENT_SECRET}`)}`
      )
        return json({ error: 'invalid_client' }, 401);
      const {
        grant_type,
        code = '',
        redirect_uri,
        refresh_token,
      } = Object.fromEntries(new URLSearchParams(await req.text()));
      const now = clock.now().getTime();
      const isNew =
        grant_type === 'authorization_code' && codes.get(code) === redirect_uri && codes.delete(code);
      const renewed =
        grant_type === 'refresh_token' && !spent.has(refresh_token)
          ? readToken(state, refresh_token)
          : undefined;
      const grant = isNew ? { firstNight: Math.floor(now / DAY) - 89, issuedAt: Date.now() } : renewed;
      if (!grant) return json({ error: 'invalid_grant' }, 400);
      if (renewed && faults.rotates) spent.add(refresh_token);
      return json({
        access_token: writeToken({ ...grant, expiresAt: now + HOUR }),
        token_type: 'bearer',
        expires_in: 3600,
        ...((isNew || faults.rotates) && { refresh_token: writeToken(grant) }),
      });
    });
}
