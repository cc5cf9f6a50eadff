import type { Octokit } from '@octokit/rest';
import { ApiError } from '#domain/errors.ts';

export const BRANCH = 'main';
export const REF = `heads/${BRANCH}`;

export interface Place {
  owner: string;
  repo: string;
}

/** Runs calls on the SDK, which loads on first use. A refusal or an outage becomes an error fit to show. */
export type GitHub = <Result>(
  work: (api: Octokit['rest'], place: Place, graphql: Octokit['graphql']) => Promise<Result>,
) => Promise<Result>;

/** A publish makes several calls, and Hosting allows it a minute in all. */
const TIMEOUT = 15_000;

export interface Refusal extends Error {
  status?: number;
}

function inPlainWords(error: Refusal): Error {
  const { status, message } = error;
  if (status === undefined) return error;
  if (status >= 500 || /rate limit/i.test(message))
    return new ApiError(
      'unavailable',
      'GitHub, which keeps the site’s content, is not answering. Your draft is safe: try again in a few minutes.',
    );
  if (status === 401)
    return new ApiError(
      'unavailable',
      'GitHub no longer accepts the site’s key, which may have expired. The owner must renew GITHUB_TOKEN.',
    );
  if (/protected branch|rule violation/i.test(message))
    return new ApiError(
      'conflict',
      `GitHub’s rules for the ${BRANCH} branch refuse the site’s changes. The owner must let its key bypass them.`,
    );
  return new ApiError(
    'unavailable',
    `GitHub refused: ${message.split(' - ')[0]}. The owner should check that GITHUB_TOKEN may write the repository’s contents and read its actions.`,
  );
}

export function connectGitHub(place: Place, token: string, baseUrl?: string): GitHub {
  let client: Octokit | undefined;
  const silent = (): undefined => undefined;
  return async (work) => {
    client ??= new (await import('@octokit/rest')).Octokit({
      auth: token,
      baseUrl,
      log: { debug: silent, info: silent, warn: console.warn, error: silent },
      request: {
        fetch: (url: string, init: RequestInit) =>
          fetch(url, { ...init, signal: AbortSignal.timeout(TIMEOUT) }),
      },
    });
    return work(client.rest, place, client.graphql).catch((error: Refusal) =>
      Promise.reject(inPlainWords(error)),
    );
  };
}
