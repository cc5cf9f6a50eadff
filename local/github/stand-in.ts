import { join } from 'node:path';
import { Hono } from 'hono';
import { listen } from '../listen.ts';
import { openActions, type Deploy } from './actions.ts';
import { gitApi, graphqlApi } from './git-api.ts';
import { openHistory, type History } from './history.ts';

export interface GitHubStandIn {
  url: string;
  history: History;
  /** For tests: a status with which to refuse everything, and something to do before a call is answered. */
  faults: { status?: 401 | 500; before?: (method: string, path: string) => void };
  resume(): void;
  idle(): Promise<void>;
  close(): void;
}

interface Options {
  port: number;
  /** The working tree's `content/`, which a commit writes to. */
  folder: string;
  /** Where it keeps its commits and its runs. */
  store: string;
  deploy: Deploy;
}

/** Enough of GitHub for the real provider to talk to, so the local stack publishes as the live site does. */
export async function startGitHubStandIn({ port, folder, store, deploy }: Options): Promise<GitHubStandIn> {
  const history = openHistory(folder, store);
  const actions = openActions(join(store, 'runs.json'), deploy);
  const faults: GitHubStandIn['faults'] = {};
  const app = new Hono()
    .use(async ({ req, json }, next) => {
      faults.before?.(req.method, req.path);
      // It writes to the working tree, so no web page may call it.
      if (req.header('Origin')) return json({ message: 'Forbidden' }, 403);
      return faults.status ? json({ message: 'Bad credentials' }, faults.status) : next();
    })
    .route(
      '/repos/local/site',
      gitApi(history, ({ sha }) => actions.queue(sha)),
    )
    .route('/repos/local/site/actions', actions.api)
    .route('/graphql', graphqlApi(history));
  return {
    ...(await listen(app, port)),
    history,
    faults,
    resume: () => actions.resume(),
    idle: () => actions.idle(),
  };
}
