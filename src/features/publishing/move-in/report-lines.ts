import { HELD_BECAUSE, mayGoTogether } from '#domain/publishing/move-in/standing.ts';
import { formatMoment } from '#domain/time/format.ts';
import type { Row } from './move-blog.ts';

const RESULTS: Record<Row['outcome'], string> = {
  new: 'To add',
  again: 'To update',
  added: 'Added',
  updated: 'Updated',
  here: 'Already here',
  discarded: 'You discarded it',
  refused: 'Not carried',
};

/** Whether this import brings it, or has brought it. */
export function isComing({ outcome }: Row): boolean {
  return ['new', 'again', 'added', 'updated'].includes(outcome);
}

export function isHeld(row: Row): boolean {
  return isComing(row) && !mayGoTogether(row.post.standing);
}

/** A row in words. The higher its `urgency`, the more it needs a look. */
export function lineOf(row: Row): { result: string; notes: string[]; urgency: number } {
  const { post, outcome, clashes } = row;
  if (!isComing(row))
    return {
      result: RESULTS[outcome],
      notes: outcome === 'refused' ? row.notes : [],
      urgency: outcome === 'refused' ? 9 : -1,
    };
  const notes = [
    HELD_BECAUSE[post.standing] ?? [],
    post.dueAt ? `It will not appear until ${formatMoment(post.dueAt)}.` : [],
    clashes.map((address) => `This site already uses ${address}, so that address will not lead here.`),
    row.notes,
  ].flat();
  return {
    result: isHeld(row) ? 'Held back' : RESULTS[outcome],
    notes,
    urgency:
      4 * Number(post.standing !== 'public') + 2 * Number(clashes.length > 0) + Number(notes.length > 0),
  };
}
