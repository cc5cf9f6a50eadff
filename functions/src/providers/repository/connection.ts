import { ApiError } from '#domain/errors.ts';
import type { Site } from '#domain/site/site.ts';
import type { Config } from '#platform/config.ts';
import type { ShippedContent } from './blobs.ts';
import { connectGitHub } from './github-client.ts';
import { gitHubRepository } from './github.ts';
import type { Repository } from './repository.ts';

function asDeployed(shipped: () => ShippedContent, lacks: string): Repository {
  return {
    lacks,
    latest: () => Promise.resolve({ commit: 'deployed', files: new Map(Object.entries(shipped().files)) }),
    at: () => Promise.resolve(undefined),
    read(blob) {
      const text = shipped().texts[blob];
      return text === undefined
        ? Promise.reject(new ApiError('not_found', lacks))
        : Promise.resolve(Buffer.from(text, 'base64'));
    },
    shipped,
    keep: () => Promise.reject(new ApiError('conflict', lacks)),
    commit: () => Promise.reject(new ApiError('conflict', lacks)),
    history: () => Promise.resolve([]),
    outcomes: (commits) => Promise.resolve(commits.map(() => ({ state: 'failed', reasons: [lacks] }))),
  };
}

/** `standIn` is an address to call in GitHub's place. It is not a setting, so production cannot have one. */
export function connectRepository(
  { GITHUB_TOKEN: token }: Config,
  site: Site,
  read: () => ShippedContent,
  standIn?: string,
): Repository {
  let kept: ShippedContent | undefined;
  const shipped = (): ShippedContent => (kept ??= read());
  if (standIn)
    return gitHubRepository(connectGitHub({ owner: 'local', repo: 'site' }, 'local', standIn), shipped);
  const [, owner, repo] =
    /^https:\/\/(?:www\.)?github\.com\/([^/]+)\/([^/]+)$/.exec(site.repository ?? '') ?? [];
  if (owner && repo && token) return gitHubRepository(connectGitHub({ owner, repo }, token), shipped);
  const missing = [!repo && 'repository in content/site.yaml', !token && 'GITHUB_TOKEN']
    .filter(Boolean)
    .join(' and ');
  return asDeployed(
    shipped,
    `Drafts are kept, but nothing can be published until the owner sets ${missing}.`,
  );
}
