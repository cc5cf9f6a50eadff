// Written from Octokit's types and GitHub's reference, and run only against the stand-in.
import { isText, type ShippedContent } from './blobs.ts';
import { commitTo, keepBlob } from './commit.ts';
import { outcomesOf } from './deploys.ts';
import { BRANCH, REF, type GitHub, type Refusal } from './github-client.ts';
import { readTexts } from './read-texts.ts';
import type { Repository, Snapshot } from './repository.ts';

const VERSIONS_SHOWN = 100;
/** A text is kept for as long as the instance lives. A picture is not. */
const LARGEST_KEPT = 100_000;
/** Fewer new texts than this are fetched one by one, as they are needed. */
const MANY = 20;

function snapshotAt(github: GitHub, commit: string): Promise<Snapshot | undefined> {
  return github(async ({ git }, place) => {
    const root = await git.getTree({ ...place, tree_sha: commit }).catch((error: Refusal) => {
      if (error.status !== 404 && error.status !== 422) throw error;
    });
    if (!root) return undefined;
    const folder = root.data.tree.find(({ path }) => path === 'content');
    const tree = folder
      ? (await git.getTree({ ...place, tree_sha: folder.sha, recursive: '1' })).data.tree
      : [];
    return {
      commit,
      files: new Map(
        tree.filter(({ type }) => type === 'blob').map(({ path, sha }) => [`content/${path}`, sha]),
      ),
    };
  });
}

export function gitHubRepository(github: GitHub, shipped: () => ShippedContent): Repository {
  const blobs = new Map<string, Uint8Array>();
  let newest: Snapshot | undefined;

  /** A blog that has just been moved in is a thousand texts that this deploy was not shipped with. */
  async function readAhead({ files }: Snapshot): Promise<void> {
    const unknown = [...files].flatMap(([file, blob]) =>
      isText(file) && !blobs.has(blob) && !(blob in shipped().texts) ? blob : [],
    );
    if (unknown.length < MANY) return;
    for await (const [blob, bytes] of readTexts(github, unknown))
      if (bytes.length <= LARGEST_KEPT) blobs.set(blob, bytes);
  }

  return {
    lacks: undefined,
    async latest() {
      const { data } = await github(({ git }, place) => git.getRef({ ...place, ref: REF }));
      const snapshot =
        newest?.commit === data.object.sha ? newest : await snapshotAt(github, data.object.sha);
      if (!snapshot) throw new Error(`GitHub has no tree for ${data.object.sha}.`);
      if (snapshot !== newest) await readAhead(snapshot);
      return (newest = snapshot);
    },
    at: (commit) => snapshotAt(github, commit),
    async read(blob) {
      const known = blobs.get(blob) ?? shipped().texts[blob];
      if (known !== undefined) return typeof known === 'string' ? Buffer.from(known, 'base64') : known;
      const { data } = await github(({ git }, place) => git.getBlob({ ...place, file_sha: blob }));
      const bytes = Buffer.from(data.content, 'base64');
      if (bytes.length <= LARGEST_KEPT) blobs.set(blob, bytes);
      return bytes;
    },
    shipped,
    keep: (bytes) => keepBlob(github, bytes),
    commit: (parent, change) => commitTo(github, parent, change),
    async history(path) {
      const { data } = await github(({ repos }, place) =>
        repos.listCommits({ ...place, sha: BRANCH, path, per_page: VERSIONS_SHOWN }),
      );
      return data.map(({ sha, commit: { author, message } }) => ({
        commit: sha,
        author: author?.name ?? '',
        message: message.split('\n')[0] ?? '',
        at: new Date(author?.date ?? 0),
      }));
    },
    outcomes: (commits) => outcomesOf(github, commits),
  };
}
