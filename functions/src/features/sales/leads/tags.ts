import type { Firestore } from 'firebase-admin/firestore';
import * as z from 'zod';
import { ApiError } from '#domain/errors.ts';
import { hasTag, MOST_TAGS, tagKey, tagName, withTags } from '#domain/sales/leads/tags.ts';
import { audit } from '#platform/audit.ts';
import { hashId } from '#platform/hash.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { createOnce } from '#platform/store/create-once.ts';
import { idParams, readEach, requireFound } from '#platform/store/records.ts';
import { cueSequences } from '../newsletter/sequences/start.ts';
import { leadRecords, tagRecords } from './collections.ts';

const MOST_LISTED = 1000;

function tagIdOf(name: string): string {
  return hashId(tagKey(name));
}

/** Puts new tags on the list that staff choose from. Gives the spelling of each that came first. */
export async function listTags(db: Firestore, names: string[]): Promise<(name: string) => string> {
  const wanted = withTags([], names);
  const known = await readEach(
    db,
    wanted.map((name) => tagRecords.in(db).doc(tagIdOf(name))),
  );
  const spellings = known.map(({ name }) => name);
  const fresh = wanted.filter((name) => !hasTag(spellings, name));
  await Promise.all(fresh.map((name) => createOnce(tagRecords.in(db).doc(tagIdOf(name)), { name })));
  const byKey = new Map([...spellings, ...fresh].map((name) => [tagKey(name), name]));
  return (name) => byKey.get(tagKey(name)) ?? name;
}

export const readTags = defineRoute({
  endpoint: 'GET /api/admin/tags',
  summary: 'The tags that people have been given',
  access: 'admin',
  reply: z.object({ tags: z.array(z.string()) }),
  async handle({ db }) {
    const { docs } = await tagRecords.in(db).orderBy('name').limit(MOST_LISTED).get();
    return { tags: docs.map((tag) => tag.data().name) };
  },
});

export const tagLead = defineRoute({
  endpoint: 'PATCH /api/admin/leads/{id}/tags',
  summary: 'Give a lead a tag, or take it away',
  access: 'admin',
  params: idParams,
  body: z.object({ tag: tagName, isOn: z.boolean() }),
  reply: done,
  async handle(dependencies, { caller, params, body: { tag, isOn } }) {
    const { db } = dependencies;
    const reference = leadRecords.in(db).doc(params.id);
    requireFound((await reference.get()).data(), 'lead');
    const name = isOn ? (await listTags(db, [tag]))(tag) : tag;
    await db.runTransaction(async (transaction) => {
      const lead = requireFound((await transaction.get(reference)).data(), 'lead');
      if (hasTag(lead.tags, name) === isOn) return;
      if (isOn && lead.tags.length >= MOST_TAGS)
        throw new ApiError('invalid', `A person can have at most ${MOST_TAGS} tags. Remove one first.`);
      const tags = isOn ? [...lead.tags, name] : lead.tags.filter((held) => !hasTag([held], name));
      transaction.set(reference, { ...lead, tags });
      if (isOn) cueSequences(dependencies, transaction, lead.email, { kind: 'tag', value: name });
      audit(dependencies, transaction, {
        actor: caller.id,
        action: isOn ? 'lead.tagged' : 'lead.untagged',
        subject: reference.path,
        details: { tagId: tagIdOf(name) },
      });
    });
    return {};
  },
});
