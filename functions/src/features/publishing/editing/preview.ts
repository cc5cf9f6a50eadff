import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { categoriesFor } from './categories-brought.ts';
import { draftOf } from './collections.ts';
import { fileQuery, loadRules, requireItem, textIn, todayAt } from './items.ts';
import { picturesFor } from './pictures.ts';
import { inEditorsWords, rehearseChange } from './rehearse-change.ts';

const text = z.string();

export const previewItem = defineRoute({
  endpoint: 'GET /api/admin/content/preview',
  summary: 'The page as it would be if the saved draft were published',
  access: 'editor',
  limit: FORM_LIMIT,
  query: fileQuery,
  reply: z.object({
    mistakes: z.array(text),
    showing: z
      .object({
        html: text,
        tokens: text,
        card: z
          .object({ url: text, title: text, shareTitle: text, description: text, image: text })
          .optional(),
        pdf: text.optional(),
      })
      .optional(),
  }),
  async handle(dependencies, { caller, query: { file } }) {
    await requireItem(caller, file);
    const [{ asPublished }, snapshot, draft] = await Promise.all([
      loadRules(),
      dependencies.repository.latest(),
      draftOf(dependencies.db, file).get(),
    ]);
    const committed = await textIn(dependencies, snapshot, file);
    const written = draft.data()?.text ?? committed;
    if (written === undefined) throw new ApiError('not_found', 'This is no longer here.');
    const change = new Map([
      ...(await picturesFor(dependencies, file, written)),
      ...(await categoriesFor(dependencies, snapshot, [draft.data() ?? []].flat())),
      [file, Buffer.from(asPublished(file, written, committed, todayAt(dependencies)))],
    ]);
    const { mistakes, showing } = await rehearseChange(dependencies, snapshot, file, change, true);
    return { mistakes: await inEditorsWords(mistakes, file), showing };
  },
});
