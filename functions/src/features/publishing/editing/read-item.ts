import * as z from 'zod';
import type { Item } from '#domain/catalogue/items.ts';
import { ApiError } from '#domain/errors.ts';
import type { Field } from '#domain/publishing/field.ts';
import { HELD_BECAUSE } from '#domain/publishing/move-in/standing.ts';
import { isOffered } from '#domain/site/offered.ts';
import { paths } from '#domain/site/paths.ts';
import { defineRoute } from '#platform/http/route.ts';
import { draftOf } from './collections.ts';
import {
  checkFields,
  fileQuery,
  loadRules,
  requireItem,
  textIn,
  textOf,
  titleOf,
  type Rules,
} from './items.ts';
import { standingOf, standingSchema } from './read-library.ts';

function addressOf({ slugOf, stemOf }: Rules, { file, kind, page }: Item, text: string): string | undefined {
  if (kind === 'article') return paths.article(slugOf(file, text));
  return kind === 'guide' || kind === 'download' ? paths.download(stemOf(file)) : page;
}

export const readItem = defineRoute({
  endpoint: 'GET /api/admin/content/item',
  summary: 'One file: its form, what is published, and its draft',
  access: 'editor',
  query: fileQuery,
  reply: standingSchema.extend({
    file: z.string(),
    kind: z.string(),
    shelf: z.string(),
    title: z.string(),
    hasOwnTitle: z.boolean(),
    form: z.custom<Field>().meta({ type: 'object' }),
    isOnSite: z.boolean(),
    /** Where a visitor finds it now. */
    address: z.string().optional(),
    canLeave: z.boolean(),
    hasPreview: z.boolean(),
    lacks: z.string().optional(),
    /** Why a post from another site may not be for everybody. */
    caution: z.string().optional(),
    timeZone: z.string(),
    /** What its text can quote as `{name}`. */
    facts: z.record(z.string(), z.string()),
    committed: z.object({ blob: z.string().nullable(), text: z.string() }),
    draft: z
      .object({
        text: z.string(),
        basedOn: z.string().nullable(),
        revision: z.int(),
        savedBy: z.object({ name: z.string() }),
        savedAt: z.date(),
        missed: z.array(z.string()),
      })
      .optional(),
    /** What the draft began from, if a commit has changed the file since. */
    outdatedBase: z.string().optional(),
    mistakes: z.record(z.string(), z.string()),
  }),
  async handle(dependencies, { caller, query: { file } }) {
    const { db, repository, catalogue } = dependencies;
    const [item, rules] = [await requireItem(caller, file), await loadRules()];
    const [snapshot, stored] = await Promise.all([repository.latest(), draftOf(db, file).get()]);
    const [committed, blob, draft] = [
      await textIn(dependencies, snapshot, file),
      snapshot.files.get(file) ?? null,
      stored.data(),
    ];
    const text = draft?.text ?? committed;
    if (text === undefined)
      throw new ApiError(
        'not_found',
        'This is no longer here. It may have been discarded, moved or renamed.',
      );

    const standing = standingOf(dependencies, rules, item, committed, draft);
    const address = standing.isOnSite ? addressOf(rules, item, committed ?? '') : undefined;
    const baseOf = (basedOn: string | null): Promise<string> | string =>
      basedOn ? textOf(dependencies, file, basedOn) : (repository.shipped().defaults[file] ?? '');
    return {
      ...item,
      ...standing,
      mistakes: await checkFields(dependencies, item, text, draft?.movedIn),
      caution: draft?.movedIn && committed === undefined ? HELD_BECAUSE[draft.movedIn.standing] : undefined,
      title: titleOf(rules, item, text),
      hasOwnTitle: item.label === undefined,
      form: rules.formOf(item.schema, { 'lead-magnet': catalogue.leadMagnets.map(({ id }) => id) }),
      address: address && isOffered(address) ? address : undefined,
      canLeave: item.leavesBy !== undefined && committed !== undefined && !rules.isHidden(file, committed),
      hasPreview:
        Boolean(addressOf(rules, item, text)) || item.kind === 'lesson' || file === 'content/follow-up.yaml',
      lacks: repository.lacks,
      facts: Object.fromEntries(Object.entries(catalogue.facts).filter(([name]) => name !== 'spelling')),
      timeZone: catalogue.site.timeZone,
      committed: { blob, text: committed ?? '' },
      draft,
      outdatedBase: draft && draft.basedOn !== blob ? await baseOf(draft.basedOn) : undefined,
    };
  },
});
