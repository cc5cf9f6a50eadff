import { inBatches } from '#domain/changes/batches.ts';
import { blobId } from './blobs.ts';
import type { GitHub } from './github-client.ts';

interface Reply {
  repository: Record<string, { text?: string | null } | null>;
}

/**
 * Many texts in few requests, which only GitHub's GraphQL API allows. It may cut a text short or re-encode it, so each
 * is given under the id of the bytes that came. One that was changed is then simply not found, and is fetched by itself.
 */
export async function* readTexts(github: GitHub, blobs: string[]): AsyncGenerator<[string, Uint8Array]> {
  for (const some of inBatches(blobs, { count: 100 })) {
    const fields = some.map((blob) => `b${blob}: object(oid: "${blob}") { ... on Blob { text } }`);
    const query = `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${fields.join(' ')} } }`;
    const { repository } = await github((_, place, graphql) => graphql<Reply>(query, { ...place }));
    for (const found of Object.values(repository)) {
      const bytes = Buffer.from(found?.text ?? '');
      yield [blobId(bytes), bytes];
    }
  }
}
