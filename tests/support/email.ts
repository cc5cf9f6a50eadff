import { randomUUID } from 'node:crypto';
import { expect, onTestFinished } from 'vitest';
import { addLeads, leadIdOf } from '#functions/features/sales/public.ts';
import { members } from '#platform/people.ts';
import { announce } from '#platform/member-events.ts';
import { withAdmin } from './console.ts';
import { startMailServer } from './mail-server.ts';
import { uniqueEmail } from './stack.ts';
import { newWorld } from './world.ts';

export const NEWS = { segment: 'everyone', subject: 'News', message: 'Hello.', format: 'markdown' };

/** The paths of a message's tracked links, in order. In its HTML, the last is the one that no person can see. */
export const trackedIn = (part) => part.match(/\/api\/email-links\/\w+\/\w+/g) ?? [];

/** A world with an admin, a mail server of its own, and quick ways to fill a list. */
export async function newMailingWorld(options = {}, make = newWorld) {
  const mail = await startMailServer();
  onTestFinished(mail.close);
  const world = await withAdmin(await make({ ...options, through: { smtp: mail.port } }));
  const { dependencies, db, clock, jobs, admin, act } = world;

  async function pass(time = 0) {
    clock.advance(time);
    await jobs.sweep();
  }

  /** Subscribers, brought over as from another service. Gives their addresses. */
  async function bring(...people) {
    const consent = { state: 'subscribed', source: 'Mailchimp', at: null };
    const known = people.map((person) => ({ email: uniqueEmail(), details: {}, consent, ...person }));
    await addLeads(dependencies, admin.id, known, { dryRun: false });
    return known.map(({ email }) => email);
  }

  async function verify(member) {
    await dependencies.auth.updateUser(member.id, { emailVerified: true });
    await members.in(db).doc(member.id).update({ emailVerified: true });
    await db.runTransaction(async (transaction) =>
      announce(dependencies, transaction, 'emailVerified', member.id),
    );
    await pass();
    return member;
  }

  /** One that is on, with an email called "NAME DAY" on each of the days. Gives its id. */
  async function newSequence(name, trigger, goal = { kind: 'none' }, days = [0, 2]) {
    const id = randomUUID();
    const replies = [await act(`PUT /sequences/${id}`, { name, trigger, goal })];
    for (const day of days)
      replies.push(
        await act(`PUT /sequences/${id}/emails/day-${day}`, {
          ...NEWS,
          day,
          subject: `${name} ${day}`,
          buttonLink: '/pricing',
        }),
      );
    replies.push(await act(`PATCH /sequences/${id}`, { isOn: true }));
    expect(replies.flatMap(({ body }) => body.error ?? [])).toEqual([]);
    return id;
  }

  return {
    ...world,
    mail,
    pass,
    bring,
    verify,
    newSequence,
    tag: (email, tag, isOn = true) => act(`PATCH /leads/${leadIdOf(email)}/tags`, { tag, isOn }),
    subjects: (email, pattern) => mail.to(email, pattern).map(({ subject }) => subject),
  };
}
