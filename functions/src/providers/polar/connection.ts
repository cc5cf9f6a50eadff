import * as z from 'zod';
import { after } from '#domain/time/durations.ts';
import type { Clock } from '#platform/clock.ts';
import type { Config } from '#platform/config.ts';
import { trackAllowance, type Allowance } from './allowance.ts';
import { PolarRefusal } from './refusal.ts';

const SCOPE = 'sleep:read nightly_recharge:read training_sessions:read sports:read';
/** A sync makes several rounds of calls, and Hosting allows it a minute in all. */
const TIMEOUT = 8000;

export interface Grant {
  accessToken: string;
  refreshToken: string;
  expiresAt: Date;
}

/** Each call throws a `PolarRefusal` unless it succeeds. */
export interface PolarConnection {
  configured: boolean;
  pausedUntil: Allowance['pausedUntil'];
  consentPage(state: string, returnTo: string): string;
  exchange(code: string, returnTo: string): Promise<Grant>;
  refresh(refreshToken: string): Promise<Grant>;
  /** For this folder only. An empty list can be a 404, which comes back as `{}`. */
  get(accessToken: string, path: string, query?: [string, string][]): Promise<unknown>;
}

const tokenReply = z.object({
  access_token: z.string(),
  refresh_token: z.string().nullish(),
  expires_in: z.coerce.number().catch(3600),
});

function unavailable(): never {
  throw new PolarRefusal('unavailable');
}

/** `standIn` is an address to call in Polar's place. It is not a setting, so production cannot have one. */
export function connectPolar(config: Config, clock: Clock, standIn?: string): PolarConnection {
  const { POLAR_CLIENT_ID: id = '', POLAR_CLIENT_SECRET: secret, POLAR_TOKEN_KEY: key } = config;
  const oauth = `${standIn ?? 'https://auth.polar.com'}/oauth`;
  const data = `${standIn ?? 'https://www.polaraccesslink.com'}/v4/data`;
  const allowance = trackAllowance(clock);

  async function call(url: string, request: RequestInit): Promise<{ response: Response; body: unknown }> {
    const response = await fetch(url, { ...request, signal: AbortSignal.timeout(TIMEOUT) }).catch(
      unavailable,
    );
    return { response, body: await response.json().catch(() => undefined) };
  }

  async function askForGrant(form: Record<string, string>): Promise<Grant> {
    const { response, body } = await call(`${oauth}/token`, {
      method: 'POST',
      headers: { Authorization: `Basic ${btoa(`${id}:${secret}`)}`, Accept: 'application/json' },
      body: new URLSearchParams(form),
    });
    // Any other error, such as a wrong client secret, is not the member's to put right, so their link stays.
    if (z.object({ error: z.literal('invalid_grant') }).safeParse(body).success)
      throw new PolarRefusal('unauthorised');
    const reply = (response.ok ? tokenReply.safeParse(body).data : undefined) ?? unavailable();
    return {
      accessToken: reply.access_token,
      refreshToken: reply.refresh_token ?? form.refresh_token ?? unavailable(),
      expiresAt: after(clock.now(), 1000 * reply.expires_in),
    };
  }

  return {
    configured: Boolean(id && secret && key),
    pausedUntil: (work) => allowance.pausedUntil(work),
    consentPage(state, returnTo) {
      const query = new URLSearchParams({
        response_type: 'code',
        client_id: id,
        redirect_uri: returnTo,
        state,
        scope: SCOPE,
      });
      return `${oauth}/authorize?${query.toString().replaceAll('+', '%20')}`;
    },
    exchange: (code, returnTo) =>
      askForGrant({ grant_type: 'authorization_code', code, redirect_uri: returnTo }),
    refresh: (refreshToken) => askForGrant({ grant_type: 'refresh_token', refresh_token: refreshToken }),
    async get(accessToken, path, query = []) {
      if (allowance.pausedUntil('any')) throw new PolarRefusal('rate-limited');
      const { response, body } = await call(`${data}${path}?${new URLSearchParams(query).toString()}`, {
        headers: { Authorization: `Bearer ${accessToken}`, Accept: 'application/json' },
      });
      allowance.note(response);
      if (response.status === 401) throw new PolarRefusal('unauthorised');
      if (response.status === 403) throw new PolarRefusal('consent-needed');
      if (response.status === 429) throw new PolarRefusal('rate-limited');
      if (response.status === 404 || response.status === 204) return {};
      return response.ok && body ? body : unavailable();
    },
  };
}
