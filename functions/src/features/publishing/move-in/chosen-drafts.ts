import { mayGoTogether } from '#domain/publishing/move-in/standing.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { readEach } from '#platform/store/records.ts';
import { draftOf, type Draft } from '../editing/collections.ts';

/** Those of these files that may be published together, whatever was asked for, by whether their time has come. */
export async function chosenDrafts(
  { db, clock }: Dependencies,
  files: string[],
): Promise<{ due: Draft[]; later: Draft[] }> {
  const drafts = (
    await readEach(
      db,
      files.map((file) => draftOf(db, file)),
    )
  ).filter(
    ({ movedIn, basedOn, scheduled }) => movedIn && mayGoTogether(movedIn.standing) && !basedOn && !scheduled,
  );
  const isLater = ({ movedIn }: Draft): boolean => (movedIn?.dueAt?.getTime() ?? 0) > clock.now().getTime();
  return { due: drafts.filter((draft) => !isLater(draft)), later: drafts.filter(isLater) };
}
