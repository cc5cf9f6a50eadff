import type { Clock } from '#platform/clock.ts';

export const KEYS = {
  POLAR_CLIENT_ID: 'local-client',
  POLAR_CLIENT_SECRET: 'local-secret',
  POLAR_TOKEN_KEY: 'a-key-for-the-local-stack-and-nothing-else',
};

/** For tests, and for the stand-in's own page. */
export interface Faults {
  /** Runs before each data call. It can hold the reply back, or give a status to answer with. */
  before?: (url: URL) => Promise<number | void> | number | void;
  /** Tokens issued so far are refused, as when a member disconnects at Polar. Set it to `Date.now()`. */
  revokedAt?: number;
  /** Calls that the rest of the app has made in this quarter of an hour. */
  callsElsewhere?: number;
  /** The ways in which Polar's description differs from the replies that have been seen. */
  nestedRecharges?: boolean;
  bareRecharges?: boolean;
  /** Each refresh gives a new refresh token and spends the old one. Otherwise it gives none. */
  rotates?: boolean;
}

export interface State {
  clock: Clock;
  faults: Faults;
}

/** A token carries all that is known of it, so a link outlives a restart with nothing saved. */
export interface Token {
  firstNight: number;
  /** By real time. */
  issuedAt: number;
  expiresAt?: number;
}

export function writeToken(token: Token): string {
  return `polar-token.${Buffer.from(JSON.stringify({ ...token, nonce: Math.random() })).toString('base64url')}`;
}

export function readToken({ clock, faults }: State, written: string | undefined): Token | undefined {
  const [, encoded] = /polar-token\.([\w-]+)$/.exec(written ?? '') ?? [];
  const token = encoded ? (JSON.parse(Buffer.from(encoded, 'base64url').toString()) as Token) : undefined;
  const live =
    token &&
    token.issuedAt > (faults.revokedAt ?? 0) &&
    (token.expiresAt ?? Infinity) > clock.now().getTime();
  return live ? token : undefined;
}
