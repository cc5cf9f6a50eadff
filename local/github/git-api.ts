import { Hono } from 'hono';
import type { Commit, History } from './history.ts';

interface Entry {
  path: string;
  sha?: string | null;
  content?: string;
}

const NOT_FOUND = { message: 'Not Found' };

/** GitHub's Git data API, for a repository that holds only `content/`. */
export function gitApi(history: History, onPush: (commit: Commit) => void): Hono {
  return new Hono()
    .get('/git/ref/*', ({ json }) => json({ object: { sha: history.head().sha } }))
    .get('/git/commits/:sha', ({ req, json }) =>
      json({ tree: { sha: history.commitOf(req.param('sha'))?.tree } }),
    )
    .get('/git/trees/:sha', ({ req, json }) => {
      const sha = req.param('sha');
      if (!history.bytesOf(sha)) return json(NOT_FOUND, 404);
      if (!req.query('recursive'))
        return json({ tree: [{ path: 'content', type: 'tree', sha: history.commitOf(sha)?.tree }] });
      return json({
        tree: Object.entries(history.treeOf(sha) ?? {}).map(([file, blob]) => ({
          path: file.replace('content/', ''),
          type: 'blob',
          sha: blob,
        })),
      });
    })
    .get('/git/blobs/:sha', ({ req, json }) => {
      const bytes = history.bytesOf(req.param('sha'));
      // GitHub breaks its base 64 into lines.
      return bytes
        ? json({ encoding: 'base64', content: bytes.toString('base64').replace(/.{60}/g, '$&\n') })
        : json(NOT_FOUND, 404);
    })
    .post('/git/blobs', async ({ req, json }) =>
      json(
        { sha: history.keep(Buffer.from((await req.json<{ content: string }>()).content, 'base64')) },
        201,
      ),
    )
    .post('/git/trees', async ({ req, json }) => {
      const { base_tree, tree: entries } = await req.json<{ base_tree: string; tree: Entry[] }>();
      const tree = new Map(Object.entries(history.treeOf(base_tree) ?? {}));
      for (const { path, sha, content } of entries) {
        if (!path.startsWith('content/') || path.includes('/../'))
          return json({ message: 'tree.path is outside content/' }, 422);
        if (sha && !history.bytesOf(sha))
          return json({ message: `tree.sha ${sha} is not a valid blob` }, 422);
        if (content !== undefined) tree.set(path, history.keep(Buffer.from(content)));
        else if (sha) tree.set(path, sha);
        else if (!tree.delete(path)) return json({ message: 'GitRPC::BadObjectState' }, 422);
      }
      return json({ sha: history.keepTree(Object.fromEntries(tree)) }, 201);
    })
    .post('/git/commits', async ({ req, json }) => {
      const { parents, author, tree, message } = await req.json<Commit & { parents: string[] }>();
      return json(
        history.keepCommit({
          tree,
          message,
          parent: parents[0],
          author: { ...author, date: new Date().toISOString() },
        }),
        201,
      );
    })
    .patch('/git/refs/*', async ({ req, json }) => {
      const commit = history.commitOf((await req.json<{ sha: string }>()).sha);
      if (commit?.parent !== history.head().sha)
        return json({ message: 'Update is not a fast forward' }, 422);
      history.moveTo(commit);
      onPush(commit);
      return json({ object: { sha: commit.sha } });
    })
    .get('/commits', ({ req, json }) => {
      const log = history.log();
      const blobs = log.map(({ tree }) => history.treeOf(tree)?.[req.query('path') ?? '']);
      return json(
        log
          .filter((_, index) => blobs[index] !== blobs[index + 1])
          .map((commit) => ({ sha: commit.sha, commit })),
      );
    });
}

/** The one query that the provider makes of GitHub's GraphQL API: the texts of many blobs. */
export function graphqlApi(history: History): Hono {
  return new Hono().post('/', async ({ req, json }) => {
    const { query } = await req.json<{ query: string }>();
    const found = [...query.matchAll(/(\w+): object\(oid: "(\w+)"\)/g)].map(([, name = '', blob = '']) => {
      const text = history.bytesOf(blob)?.toString();
      return [name, text === undefined ? null : { text }] as const;
    });
    return json({ data: { repository: Object.fromEntries(found) } });
  });
}
