import { isUtf8 } from 'node:buffer';
import { inBatches } from '#domain/changes/batches.ts';
import { isText } from './blobs.ts';
import { REF, type GitHub, type Refusal } from './github-client.ts';
import type { Change, Snapshot } from './repository.ts';

type Entry = { path: string; mode: '100644'; type: 'blob'; sha?: string | null; content?: string };

/** GitHub gives up on a large tree, at a size that it does not state. So one is built on another. */
const TREE = { count: 200, weight: 2_000_000 };

export function keepBlob(github: GitHub, bytes: Uint8Array): Promise<string> {
  const content = Buffer.from(bytes).toString('base64');
  return github(
    async ({ git }, place) => (await git.createBlob({ ...place, content, encoding: 'base64' })).data.sha,
  );
}

/** GitHub allows 80 requests a minute that make something, so a text goes inside the tree and not as a blob. */
async function entriesFor(github: GitHub, files: Change['files']): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [path, file] of files) {
    const entry = { path, mode: '100644', type: 'blob' } as const;
    if (!(file instanceof Uint8Array)) entries.push({ ...entry, sha: file });
    else if (isText(path) && isUtf8(file)) entries.push({ ...entry, content: Buffer.from(file).toString() });
    else entries.push({ ...entry, sha: await keepBlob(github, file) });
  }
  return entries;
}

/** Several files need the Git data API, to be one commit. */
export async function commitTo(
  github: GitHub,
  parent: Snapshot,
  { files, message, author }: Change,
): Promise<string | undefined> {
  const entries = await entriesFor(github, files);
  return github(async ({ git }, place) => {
    let tree = (await git.getCommit({ ...place, commit_sha: parent.commit })).data.tree.sha;
    for (const some of inBatches(entries, TREE, ({ content = '' }) => content.length))
      tree = (await git.createTree({ ...place, base_tree: tree, tree: some })).data.sha;
    const { data } = await git.createCommit({ ...place, message, author, tree, parents: [parent.commit] });
    return git.updateRef({ ...place, ref: REF, sha: data.sha, force: false }).then(
      () => data.sha,
      (error: Refusal) =>
        /not a fast.forward|cannot lock ref/i.test(error.message) ? undefined : Promise.reject(error),
    );
  });
}
