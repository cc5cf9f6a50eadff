import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { expect } from 'vitest';
import { addDays } from '#domain/time/calendar.ts';
import { remember } from '#functions/features/ai/assistant/memories.ts';
import { update } from '#local/stripe/billing.ts';
import { dispute } from '#local/stripe/disputes.ts';
import { refund } from '#local/stripe/payment-api.ts';
import { memberFolder } from '#platform/personal-data/member-files.ts';
import { LESSON, store } from '../support/files.ts';
import { signedInAgain } from '../support/stack.ts';

const pick = (list, choice) => list[choice % list.length];
const writings = (town, person) =>
  town.markersOf(person).filter(({ kind, isStored }) => kind === 'writing' && isStored);

/** What is written in the place of something else starts private, and the earlier text is gone. */
async function writeOver(town, person, place, send) {
  const earlier = writings(town, person).find(({ path, part }) => path === place.path && part === place.part);
  const { isStored } = await town.write(person, 'writing', send, place);
  if (isStored && earlier) Object.assign(earlier, { isStored: false, isShared: false });
}

/** Each is given a person who has an account. */
export const memberSteps = {
  async writesInTheJournal(town, person, choice) {
    const entry = await town.attempt('GET /api/journal/entry', person.account);
    if (!entry) return;
    const part = pick(['heart', 'mind'], choice);
    await writeOver(town, person, { path: `${entry.today}/journal`, part }, (text, id) =>
      town.attempt(`PUT /api/journal/entries/${entry.today}`, person.account, {
        parts: { ...entry.parts, [part]: text },
        writer: { id, sequence: 0 },
        baseRevision: entry.revision,
      }),
    );
  },

  /** The entry stays, so its marker is still owed in the export. */
  async deletesOnAStaleDevice(town, person, choice) {
    const stale = await town.attempt('GET /api/journal/entry', person.account);
    if (!stale) return;
    await memberSteps.writesInTheJournal(town, person, choice);
    await town.attempt(
      `DELETE /api/journal/entries/${stale.today}?revision=${stale.revision}`,
      person.account,
    );
  },

  async answersThePractice(town, person) {
    const day = await town.attempt('GET /api/practice/today', person.account);
    const id = day?.activities[0]?.id;
    if (!id) return;
    await writeOver(town, person, { path: `${day.today}/${id}` }, (response) =>
      town.attempt(`PATCH /api/practice/days/${day.today}/activities/${id}`, person.account, { response }),
    );
  },

  async sharesOrTakesBack(town, person, choice) {
    if (writings(town, person).length === 0) await memberSteps.writesInTheJournal(town, person, choice);
    const marker = pick(writings(town, person), choice);
    if (!marker) return;
    const shared = !marker.isShared || Boolean(marker.isClosed);
    if (await town.attempt(`PUT /api/shares/${marker.path}`, person.account, { shared, part: marker.part }))
      Object.assign(marker, { isShared: shared, isClosed: false });
  },

  messagesTheCoach: (town, person) =>
    town.write(person, 'thread', (text, id) =>
      town.attempt('POST /api/coaching/messages', person.account, { id, text }),
    ),

  async booksASession(town, person, choice) {
    await town.attempt(`PUT /api/admin/trial-approvals/${person.account.id}`, town.staff.admin, {
      answer: 'approved',
    });
    const offer = await town.attempt('GET /api/session-slots?kind=coaching', person.account);
    if (!offer) return;
    const { start } = pick(offer.slots.slice(0, 6), choice);
    await town.write(person, 'topic', (topic, id) =>
      town.attempt(`PUT /api/sessions/${id}`, person.account, { kind: 'coaching', start, topic }),
    );
  },

  asksTheAssistant: (town, person) =>
    town.write(person, 'assistant', (text, id) =>
      town.attempt(`POST /api/assistant/chats/${randomUUID()}/messages`, person.account, { id, text }),
    ),

  /** The action is saved twice, as after a lost reply, and then ticked. */
  isGuidedToAnAction: (town, person, choice) =>
    town.write(person, 'assistant', async (marker) => {
      const chat = `/api/assistant/chats/${randomUUID()}`;
      const { question, steps } = pick(town.world.dependencies.catalogue.guided, choice);
      let reply;
      for (const text of [question, ...steps.map(() => 'Skip'), marker])
        reply = await town.attempt(`POST ${chat}/messages`, person.account, { id: randomUUID(), text });
      if (!reply) return false;
      const [{ id }] = reply.turns.at(-1).proposals;
      for (let tap = 0; tap < 2; tap++) await town.attempt(`PUT ${chat}/proposals/${id}`, person.account, {});
      await town.attempt(`PUT /api/coaching/actions/${id}`, person.account, { done: true });
      return true;
    }),

  hasSomethingRemembered: (town, person) =>
    town.write(person, 'assistant', async (text, id) => {
      await remember(town.world.dependencies, person.account.id, { id, text, kinds: [] });
      return true;
    }),

  isInDangerAndTellsTheCoachTwice: (town, person) =>
    town.write(person, 'assistant', async (marker, id) => {
      const chat = `POST /api/assistant/chats/${randomUUID()}`;
      const text = `${marker} everyone would be happier if I was not around`;
      const reply = await town.attempt(`${chat}/messages`, person.account, { id, text });
      if (!reply) return false;
      expect(reply.turns.at(-1).concern, 'a sign of danger').toBeTruthy();
      for (let tap = 0; tap < 2; tap++)
        await town.attempt(`${chat}/tell-coach`, person.account, { turnId: reply.turns.at(-1).id });
      return true;
    }),

  async signsOutEverywhere(town, person) {
    const feed = await town.attempt('PUT /api/calendar-feed', person.account, { token: randomUUID() });
    // Auth dates a sign-in by the real clock, in whole seconds.
    await setTimeout(1000 - (Date.now() % 1000));
    if (!feed || !(await town.attempt('DELETE /api/account/sessions', person.account))) return;
    expect(await town.attempt(`GET ${new URL(feed.url).pathname}`), 'a feed from before').toBeUndefined();
    person.account = await signedInAgain(person.account);
  },

  setsAnOutcome(town, person) {
    const deadline = addDays(town.world.clock.now().toISOString().slice(0, 10), 90);
    const outcome = { unit: '£', category: 'Business', tier: 'heart', baseline: 1, target: 2, deadline };
    return town.write(person, 'progress', (name, id) =>
      town.attempt(`PUT /api/outcomes/${id}`, person.account, { ...outcome, name }),
    );
  },

  async checksIn(town, { account }) {
    const answers = { sleep: 2, energy: 2, stress: 4, focus: 3, satisfaction: 3, consent: true };
    const entry = await town.attempt('GET /api/journal/entry', account);
    if (entry) await town.attempt(`PUT /api/check-ins/${entry.today}`, account, answers);
  },

  async changesSettings(town, person, choice) {
    const coachSeesHealth = choice % 3 > 0;
    const timeZone = pick(['Pacific/Auckland', 'America/Chicago', 'Europe/London', 'Asia/Tokyo'], choice);
    const changes = { timeZone, consents: { coachSeesHealth }, notifications: { marketing: true } };
    if (await town.attempt('PATCH /api/settings', person.account, changes))
      person.sharesHealth = coachSeesHealth;
  },

  async answersAboutTheNewCoach(town, person, choice) {
    const coachSince = (await town.attempt('GET /api/sessions', person.account))?.handOver?.coachSince;
    const [history, health] = [choice % 3 > 0, choice % 2 > 0];
    if (
      !coachSince ||
      !(await town.attempt('PUT /api/coaching/hand-over', person.account, { coachSince, history, health }))
    )
      return;
    person.sharesHealth = health;
    if (history) for (const marker of town.markersOf(person)) marker.isClosed = false;
  },

  postsToTheCommunity: (town, person) =>
    town.write(person, 'post', (text, id) =>
      town.attempt(`PUT /api/community/posts/${id}`, person.account, { text }),
    ),

  /** Somebody else's words reach their inbox, but must stay out of their export, and go with their author. */
  async repliesAndMentions(town, person, choice) {
    const posts = (await town.attempt('GET /api/community/posts', person.account))?.items ?? [];
    const { id: parentId, name = '' } =
      pick(
        posts.filter(({ removed }) => !removed),
        choice,
      ) ?? {};
    const [firstName] = name.split(' ');
    await town.write(person, 'post', (text, id) =>
      town.attempt(`PUT /api/community/posts/${id}`, person.account, {
        text: choice % 2 ? `@${firstName} ${text}` : text,
        parentId,
      }),
    );
    await town.attempt('PUT /api/inbox/telling', person.account, {
      tellBy: pick(['email', 'push', 'none'], choice),
    });
  },

  /** It is sent twice, as after a lost reply. */
  async comesBackFromOffline(town, person) {
    const [day] = (await town.attempt('GET /api/today', person.account))?.days ?? [];
    if (!day) return;
    town.world.clock.advanceDays(1);
    const shown = day.activities.map(({ id }) => id);
    await town.attempt(`PATCH /api/practice/days/${day.date}/activities/${shown[0]}`, person.account, {
      completed: true,
      shown,
    });
    await town.write(person, 'line', async (text) => {
      const send = () =>
        town.attempt(`POST /api/journal/entries/${day.date}/lines`, person.account, { part: 'spirit', text });
      return (await send()) && send();
    });
  },

  async choosesOneThing(town, person) {
    const review = await town.attempt('GET /api/weekly-review', person.account);
    if (!review || review.chosenNext) return;
    await town.write(person, 'choice', (text) =>
      town.attempt(`PUT /api/weekly-choices/${addDays(review.week, 7)}`, person.account, { text }),
    );
  },

  async talksInTheMastermind(town, person) {
    await town.attempt(`PUT /api/admin/trial-approvals/${person.account.id}`, town.staff.admin, {
      answer: 'approved',
    });
    await town.attempt(`PUT /api/groups/${town.group}/membership`, person.account);
    await town.write(person, 'group', (text, id) =>
      town.attempt(`POST /api/groups/${town.group}/messages`, person.account, { id, text }),
    );
  },

  async listensToARecording(town, person, seconds) {
    const place = { recording: LESSON.recording, seconds };
    if (await town.attempt(`PUT ${LESSON.api}/place`, person.account, place)) person.place = place;
  },

  hasAFileKept: (town, person) =>
    town.write(person, 'file', async (text) => {
      await store(town.world.dependencies, `${memberFolder(person.account.id)}${text}.pdf`, text);
      return true;
    }),

  sendsFeedbackTwice: (town, person) =>
    town.write(person, 'feedback', async (description, id) => {
      const send = () =>
        town.attempt('POST /api/feedback', person.account, {
          id,
          type: 'feature',
          title: 'A thought',
          description,
        });
      return (await send()) && send();
    }),

  async pays(town, person, choice) {
    const plan = pick(['mind', 'spirit'], choice);
    const checkout = await town.attempt('POST /api/billing/checkout', person.account, {
      plan,
      interval: pick(['month', 'month', 'year'], choice),
    });
    if (!checkout?.url) return;
    await town.world.submit(checkout.url, { card: 'good' });
    person.hasPaid = true;
  },

  async somethingHappensAtStripe(town, person, choice) {
    if (!person.hasPaid) return memberSteps.pays(town, person, choice);
    const { stripe } = town.world;
    const { subscription, paid } = await town.world.atStripe(person.account);
    const invoice = paid.findLast(({ payment }) => !payment.dispute && payment.amount_refunded === 0);
    if (!invoice) return;
    if (choice % 3 === 0) dispute(stripe, invoice, pick(['needs_response', 'lost'], choice));
    else if (choice % 3 === 1) refund(stripe, invoice.payment.payment_intent, 1000);
    else if (subscription?.status === 'active' && !subscription.cancel_at)
      update(stripe, subscription, { quantity: 2, discount: { percent_off: 20, end: null } });
  },

  cancelsOrClaimsTheGuarantee: (town, { account }, choice) =>
    town.attempt(pick(['POST /api/billing/cancel', 'POST /api/billing/guarantee'], choice), account),
};
