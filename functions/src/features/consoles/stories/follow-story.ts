import * as z from 'zod';
import { paths } from '#domain/site/paths.ts';
import { keyCaseStudy, readOffered } from '#functions/features/coaching/public.ts';
import { coachOf } from '#functions/features/members/public.ts';
import { draftEntry, removeEntry } from '#functions/features/publishing/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute } from '#platform/http/route.ts';
import { queueLetter } from '#platform/mail/send-letter.ts';
import { members } from '#platform/people.ts';
import { idParams, requireFound } from '#platform/store/records.ts';
import type { StoryEvent } from '#platform/story-events.ts';

const KINDS = {
  'case-study': { noun: 'case study', file: 'content/case-studies.yaml' },
  testimonial: { noun: 'testimonial', file: 'content/testimonials.yaml' },
};

/** Keeps the editor and the site in step with a member's consent. */
export async function followStory(dependencies: Dependencies, event: StoryEvent): Promise<void> {
  const { catalogue, linkTo } = dependencies;
  const { key, kind } = event;
  const { noun, file } = KINDS[kind];
  const offered = await readOffered(dependencies, event);
  if (offered?.key !== key) return removeEntry(dependencies, { file, key });

  const owner = await coachOf(dependencies, { coachId: null });
  const subject = `A member has offered a ${noun}`;
  await draftEntry(dependencies, { file, key, entry: offered.entry }, (transaction) =>
    queueLetter(dependencies, transaction, {
      kind: 'story-offered',
      to: owner?.email ?? catalogue.site.email,
      about: event.memberId,
      subject,
      heading: subject,
      paragraphs: [
        'It is at the end of a draft, for you to publish or remove. They agreed to those exact words, so ask them before you change any.',
      ],
      action: { label: 'Open the draft', url: linkTo(paths.adminItem(file)) },
      reason: 'You own this site.',
    }),
  );
}

export const draftStory = defineRoute({
  endpoint: 'POST /api/admin/stories/{id}/draft',
  summary: 'Put what a member offers in the editor’s draft, if it is neither there nor published',
  access: 'super_admin',
  params: idParams,
  body: z.object({ kind: z.enum(['case-study', 'testimonial']) }),
  reply: z.object({ file: z.string() }),
  async handle(dependencies, { caller, params: { id: memberId }, body: { kind } }) {
    const { noun, file } = KINDS[kind];
    if (kind === 'case-study') await keyCaseStudy(dependencies, memberId);
    const { key, entry } = requireFound(await readOffered(dependencies, { kind, memberId }), noun);
    if (key)
      await draftEntry(dependencies, { file, key, entry, isAgain: true }, (transaction) =>
        audit(dependencies, transaction, {
          actor: caller.id,
          action: `${kind}.drafted`,
          subject: members.in(dependencies.db).doc(memberId).path,
        }),
      );
    return { file };
  },
});
