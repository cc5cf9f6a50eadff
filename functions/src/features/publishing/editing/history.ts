import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { defineRoute } from '#platform/http/route.ts';
import { fileQuery, loadRules, requireItem, textIn, textOf } from './items.ts';
import { withoutWithdrawn } from './without-withdrawn.ts';

export const listVersions = defineRoute({
  endpoint: 'GET /api/admin/content/versions',
  summary: 'The commits that changed a file, newest first, whether from the console or by hand',
  access: 'editor',
  query: fileQuery,
  reply: z.object({
    versions: z.array(
      z.object({ commit: z.string(), author: z.string(), message: z.string(), at: z.date() }),
    ),
  }),
  async handle({ repository }, { caller, query: { file } }) {
    await requireItem(caller, file);
    return { versions: await repository.history(file) };
  },
});

export const readVersion = defineRoute({
  endpoint: 'GET /api/admin/content/version',
  summary: 'A file as one commit left it, ready to be saved as its draft',
  access: 'editor',
  query: fileQuery.extend({ commit: z.string().regex(/^[\da-f]{40}$/) }),
  reply: z.object({ text: z.string() }),
  async handle(dependencies, { caller, query: { file, commit } }) {
    const { repository } = dependencies;
    await requireItem(caller, file);
    const blob = (await repository.at(commit))?.files.get(file);
    if (!blob)
      throw new ApiError('not_found', 'This change took it off the site. Choose the version before it.');
    const present = await textIn(dependencies, await repository.latest(), file);
    const text = (await loadRules()).asRestored(file, await textOf(dependencies, file, blob), present ?? '');
    return { text: await withoutWithdrawn(dependencies, file, text) };
  },
});
