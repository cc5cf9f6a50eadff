import { randomUUID } from 'node:crypto';
import { findPlan } from '#domain/members/billing/plans.ts';
import { DAY, HOUR } from '#domain/time/durations.ts';
import { newEvent } from '../support/programme.ts';

const pick = (list, choice) => list[choice % list.length];

function newCoach(town, person, coach) {
  if (person.coach === coach) return;
  Object.assign(person, { coach, sharesHealth: false });
  for (const marker of town.markersOf(person)) marker.isClosed = true;
}

/** What staff do to a member. Each is given a person who has an account. */
export const staffSteps = {
  async getsAnotherCoach(town, person, choice) {
    const coach = pick(
      Object.values(town.staff).filter(({ isGone }) => !isGone),
      choice,
    );
    if (
      await town.attempt(`PATCH /api/admin/users/${person.account.id}`, town.staff.admin, {
        coachId: coach.id,
      })
    )
      newCoach(town, person, coach);
  },

  async hearsFromTheCoach(town, person) {
    const { coach, account } = person;
    const client = `/api/admin/clients/${account.id}`;
    await town.write(person, 'thread', (text, id) =>
      town.attempt(`POST ${client}/messages`, coach, { id, text }),
    );
    await town.write(
      person,
      'note',
      (text, id) => town.attempt(`PUT ${client}/notes/${id}`, coach, { text }),
      { author: coach },
    );
  },

  async isSuspendedOrRestored(town, person) {
    person.isSuspended = !person.isSuspended;
    await town.attempt(`PATCH /api/admin/users/${person.account.id}`, town.staff.admin, {
      suspended: person.isSuspended,
    });
  },

  async isTakenOutOfTheMastermind(town, person) {
    const [group, { admin }] = [`/api/admin/groups/${town.group}/members`, town.staff];
    const { members } = await town.attempt(`GET ${group}`, admin);
    await town.attempt(`DELETE ${group}/${person.account.id}`, admin);
    person.wasRemoved ||= members.some(({ id }) => id === person.account.id);
  },
};

/** What happens to everybody. */
export const businessSteps = {
  async theCoachLeavesOrReturns(town, _person, choice) {
    const { coach, owner } = town.staff;
    coach.isGone = !coach.isGone;
    const leaving = pick([{ active: false }, { role: 'editor' }], choice);
    await town.attempt(
      `PATCH /api/admin/staff/${coach.id}`,
      owner,
      coach.isGone ? leaving : { active: true, role: 'coach' },
    );
    // As if they had signed in again since.
    await town.world.db.doc(`staff/${coach.id}`).update({ sessionsValidAfter: null });
    for (const person of town.people)
      if (coach.isGone && person.coach === coach) newCoach(town, person, owner);
  },

  aPlanIsRetiredOrComesBack({ world: { dependencies } }) {
    const plan = findPlan(dependencies.catalogue.pricing, 'spirit');
    plan.retired = !plan.retired;
  },

  theCurrencyChanges({ world: { dependencies } }, _person, choice) {
    dependencies.catalogue.pricing.currency = pick(['gbp', 'usd', 'jpy'], choice);
  },

  aPriceChanges({ world: { dependencies } }, _person, choice) {
    findPlan(dependencies.catalogue.pricing, 'mind').price = pick([29_700, 35_000], choice);
  },

  async anUnansweredQuestionIsDismissed(town, _person, choice) {
    const { questions } = await town.attempt('GET /api/admin/unanswered-questions', town.staff.admin);
    if (questions.length === 0) return;
    const { asked } = pick(questions, choice);
    await town.attempt('POST /api/admin/unanswered-questions/dismiss', town.staff.admin, { asked });
  },

  aBroadcastGoesOut(town) {
    const id = randomUUID();
    return town.attempt(`PUT /api/admin/broadcasts/${id}`, town.staff.admin, {
      segment: 'everyone',
      subject: `News ${id}`,
      message: 'Hello {firstName}.',
      buttonLink: '/pricing',
    });
  },

  async anEventFillsAndIsCancelled(town) {
    const date = new Date(+town.world.clock.now() + 3 * DAY).toISOString().slice(0, 10);
    const id = await newEvent(town.world, town.staff.admin, { date, capacity: 2 });
    for (const { account } of town.people)
      if (account) await town.attempt(`PUT /api/events/${id}/registration`, account);
    await town.attempt(`POST /api/admin/events/${id}/cancel`, town.staff.admin, {
      reason: '',
      endSeries: true,
    });
  },

  theMailServerChangesItsMind(town, { email }, choice) {
    const only = (reply) => (to) => (to === email ? reply : undefined);
    const moods = [
      only('452 4.2.2 Mailbox full'),
      only('550 5.1.1 No such user'),
      () => '554 5.7.1 Relay denied',
    ];
    town.mail.refuse = town.isMailTroubled ? () => undefined : pick(moods, choice);
    town.isMailTroubled = !town.isMailTroubled;
  },

  timePasses: (town, _, choice) => town.world.clock.advance(pick([HOUR, DAY, 8 * DAY, 31 * DAY], choice)),
};
