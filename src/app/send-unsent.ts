import { BLANK, type Parts } from '#domain/members/sharing/journal-parts.ts';
import type { Outline } from '#domain/programme/course-builder/outline.ts';
import { outlineSaver } from '#features/programme/course-builder/saver.ts';
import { entrySaver } from '#features/progress/journal/saver.ts';
import { holdDraft } from '#lib/drafts/hold.ts';
import { sendLeft, type Saver, type Unsent } from '#lib/drafts/send-left.ts';
import { sendWaiting } from '#lib/outbox/outbox.ts';
import { stored } from '#lib/storage.ts';

type FirstFormat<Content> = Content & { baseRevision: number; writerId: string };

function upgrade<Content>(
  saver: Saver<Content>,
  id: string,
  kept: FirstFormat<Content>,
  base: Content,
): void {
  const { baseRevision, writerId, ...content } = kept;
  const { label, href } = saver.describe(id);
  const draft = holdDraft<Unsent<Content>>(`${saver.kind}.${id}`, href);
  draft.keep({ content: content as Content, base, baseRevision, writerId }, label);
  draft.release();
}

/** Release 1.0 kept unsent text under `journal.MEMBER`, by date, and under `courseDraft.ID`. */
function upgradeFirstFormat(memberId: string): void {
  const entries = stored<Record<string, FirstFormat<{ parts: Parts }>>>(
    'localStorage',
    `journal.${memberId}`,
  );
  for (const [date, kept] of Object.entries(entries.get() ?? {}))
    upgrade(entrySaver, date, kept, { parts: BLANK });
  entries.set(undefined);
  for (const key of Object.keys(localStorage).filter((name) => name.startsWith('kokoro.courseDraft.'))) {
    const kept = JSON.parse(localStorage.getItem(key) ?? '') as FirstFormat<{ outline: Outline }>;
    upgrade(outlineSaver, key.split('.')[2] ?? '', kept, { outline: kept.outline });
    localStorage.removeItem(key);
  }
}

export async function sendUnsent(memberId: string): Promise<void> {
  upgradeFirstFormat(memberId);
  await Promise.all([sendWaiting(), sendLeft(entrySaver), sendLeft(outlineSaver)]);
}
