import { randomUUID } from 'node:crypto';
import type { DocumentReference, Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { writerSchema } from '#domain/changes/judge-save.ts';
import { STANDINGS } from '#domain/publishing/move-in/standing.ts';
import { systemClock } from '#platform/clock.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { defineCollection } from '#platform/store/collection.ts';

const person = z.object({ id: z.string(), name: z.string() });

const draftSchema = z.object({
  file: z.string(),
  text: z.string(),
  /** The blob that it began from, or null for a file that is not in the repository. */
  basedOn: z.string().nullable(),
  revision: z.int(),
  writer: writerSchema,
  savedBy: person,
  savedAt: z.date(),
  scheduled: z.object({ at: z.date(), by: person }).nullable(),
  /** Why it was not published at its time. */
  missed: z.array(z.string()),
  /** For a post from another site. Its `category` joins the site's when it is published. */
  movedIn: z
    .object({
      standing: z.enum(STANDINGS),
      category: z.string(),
      dueAt: z.date().nullable(),
      lacking: z.int(),
    })
    .optional(),
});

export type Draft = z.output<typeof draftSchema>;

/** One for each file, which everybody shares. */
export const contentDrafts = defineCollection('contentDrafts', draftSchema);

export function draftOf(db: Firestore, file: string): DocumentReference<Draft> {
  return contentDrafts.in(db).doc(hashId(file));
}

export function newDraft(
  { clock }: Dependencies,
  { id, name }: Draft['savedBy'],
  written: Pick<Draft, 'file' | 'text' | 'basedOn'>,
  replaces?: Draft,
): Draft {
  return {
    ...written,
    // A draft is deleted when it is published, so a plain count would come round again and pass a stale tab as current.
    revision: Math.max((replaces?.revision ?? 0) + 1, systemClock.now().getTime()),
    writer: { id: randomUUID(), sequence: 0 },
    savedBy: { id, name },
    savedAt: clock.now(),
    scheduled: null,
    missed: [],
    ...(replaces?.movedIn && { movedIn: replaces.movedIn }),
  };
}

/** A picture waits here, in base 64, until a draft that shows it is published. `draftFile` is where it was added. */
export const draftPictures = defineCollection(
  'draftPictures',
  z.object({
    file: z.string(),
    draftFile: z.string(),
    bytes: z.string(),
    /** If it has gone to the repository ahead of its commit. */
    sent: z.object({ blob: z.string(), at: z.date() }).optional(),
  }),
);

const publicationSchema = z.object({
  file: z.string(),
  title: z.string(),
  action: z.enum(['published', 'unpublished']),
  commit: z.string(),
  by: person,
  at: z.date(),
  /** As last seen by the job that watches it. */
  state: z.enum(['publishing', 'live', 'failed']),
});

export type Publication = z.output<typeof publicationSchema>;

/** The latest commit that the console made for each file. */
export const publications = defineCollection('publications', publicationSchema);

export function publicationOf(db: Firestore, file: string): DocumentReference<Publication> {
  return publications.in(db).doc(hashId(file));
}

/** What has become of the words that a member offered, by the key that marks their entry. It holds none of them. */
export const offeredEntries = defineCollection(
  'offeredEntries',
  z.object({
    /** `leaving` is withdrawn, and known to be in the repository still. */
    state: z.enum(['offered', 'leaving', 'withdrawn']),
  }),
);
