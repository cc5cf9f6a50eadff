import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { companySeats } from '#functions/features/members/organisations/collections.ts';
import { newCompany, newProved } from '../../support/companies.ts';
import { bookType, timesFor } from '../../support/sessions.ts';
import { newSponsored, pdfAt } from '../../support/sponsored.ts';

const WORDS = { goals: 'Delegate the harvest', progress: 'Two rows handed to Ελένη.' };
const NOTHING = { goals: '', progress: '' };

async function newReporting() {
  const scene = await newSponsored();
  const { act, coach, company, seatId } = scene;
  return {
    ...scene,
    suggest: (words) => act(`PUT ~/reports/${seatId}`, words, coach),
    approve: (words) => act(`PUT /api/seats/${seatId}/goals`, words),
    waiting: async () => (await act('GET /api/companies')).seats[0].suggestion,
    report: () => company.asSponsor(`GET ~/seats/${seatId}/report`),
    asCoach: async (as = coach) => (await act('GET ~/reports', undefined, as)).reports[0],
  };
}

test('the sponsor reads attendance, and only the words that the member last approved', async () => {
  const { world, member, coach, company, seatId, id, act, suggest, approve, waiting, report, asCoach } =
    await newReporting();
  const pdf = () =>
    pdfAt(world, `/api/sponsor/companies/${company.id}/seats/${seatId}/report/pdf`, company.sponsor);
  await act(`PATCH /api/engagements/${id}/goals/${randomUUID()}`, { text: 'A private goal' });
  // Their own plan pays for the first, and the company for the second.
  const times = (await timesFor(world, member, 'check-in')).filter((_, index) => index === 0 || index === 3);
  const sessions = [];
  for (const time of times) sessions.push(await bookType(world, member, 'check-in', time));
  world.clock.set(times[1].start);
  for (const session of sessions)
    await act(`PUT /api/admin/sessions/${session.id}/attendance`, { attendance: 'attended' }, coach);

  await suggest(WORDS);
  await world.settle();
  expect(JSON.stringify(await act('GET /api/inbox'))).toContain(`report=${seatId}`);
  expect((await report()).body).toMatchObject({ ...NOTHING, attended: 1, missed: 0, approvedOn: null });
  await approve({ ...WORDS, suggestedAt: (await waiting()).at });
  expect((await asCoach()).suggestion.state).toBe('approved');

  world.clock.advance(1000);
  await suggest({ ...WORDS, progress: 'Struggling.' });
  expect((await report()).body).toMatchObject({ ...WORDS, approvedOn: times[1].start.slice(0, 10) });
  expect(await pdf()).toMatch(/100%.*Delegate the harvest.*handed to Ελένη/);
  expect(await pdf()).not.toMatch(/Struggling|private goal/);
  await act(`DELETE /api/seats/${seatId}/suggestion?suggestedAt=${(await waiting()).at}`);
  expect([await waiting(), (await asCoach()).suggestion.state]).toEqual([null, 'answered']);
  expect((await act('GET /api/account/export')).data.companySeats).toMatchObject([
    { ...WORDS, suggestion: { progress: 'Struggling.' } },
  ]);

  await approve(NOTHING);
  expect((await report()).body).toMatchObject({ ...NOTHING, attended: 1 });
  expect(await pdf()).not.toContain('Delegate');
  const stale = { ...WORDS, was: WORDS };
  expect(
    (await world.call(`PUT /api/seats/${seatId}/goals`, { as: member, body: { ...stale, progress: 'More' } }))
      .status,
  ).toBe(409);
});

test('a draft that the member has not seen goes on waiting, and a coach reads only what is theirs to', async () => {
  const { world, member, coach, owner, seatId, act, suggest, approve, waiting, report, asCoach } =
    await newReporting();
  await suggest(WORDS);
  const { at } = await waiting();
  world.clock.advance(1000);
  await suggest({ ...WORDS, progress: 'Redrafted' });
  await approve({ ...WORDS, suggestedAt: at });
  await act(`DELETE /api/seats/${seatId}/suggestion?suggestedAt=${at}`);
  expect([(await report()).body.progress, (await waiting()).progress]).toEqual([WORDS.progress, 'Redrafted']);
  expect(await asCoach()).toMatchObject({ isShown: true, shown: null });
  await approve({ ...WORDS, coachReads: true });
  expect((await asCoach()).shown).toEqual(WORDS);

  const [put, stranger] = [`PUT /api/admin/clients/${member.id}/reports/${seatId}`, await world.newMember()];
  expect((await world.call(put, { as: owner, body: WORDS })).status).toBe(404);
  expect((await world.call(put, { as: coach, body: NOTHING })).status).toBe(422);
  expect((await world.call(`PUT /api/seats/${seatId}/goals`, { as: stranger, body: WORDS })).status).toBe(
    404,
  );
  expect(
    (await world.call(`DELETE /api/seats/${seatId}/suggestion?suggestedAt=${at}`, { as: stranger })).status,
  ).toBe(404);

  world.clock.advance(1000);
  await act(`PATCH /api/admin/users/${member.id}`, { coachId: null }, owner);
  expect(await asCoach(owner)).toMatchObject({ shown: null, suggestion: null });
});

test('a report goes with its seat, and is closed to other companies and to a sponsor who was removed', async () => {
  const { world, owner, member, company, seatId, suggest, approve, report } = await newReporting();
  await approve(WORDS);
  await suggest({ ...WORDS, progress: 'Unapproved' });
  const rival = await newCompany({ world, admin: owner });
  expect((await rival.asSponsor(`GET ~/seats/${seatId}/report`)).status).toBe(404);
  expect((await company.asSponsor(`GET ~/seats/${seatId}/report`, undefined, rival.sponsor)).status).toBe(
    403,
  );

  const next = await newProved(world);
  await company.asSponsor(`POST ~/seats/${seatId}/reassign`, { email: next.email });
  expect((await report()).status).toBe(404);
  await company.answer('accept', await company.tokenFor(next.email));
  const { id } = await company.rowOf(next.email);
  expect((await company.asSponsor(`GET ~/seats/${id}/report`)).body).toMatchObject({
    ...NOTHING,
    attended: 0,
  });
  expect(JSON.stringify(await world.stored(companySeats))).not.toMatch(
    new RegExp(`Delegate|Unapproved|${member.id}`),
  );

  await world.call(`PUT /api/seats/${id}/goals`, { as: next, body: WORDS });
  world.clock.advanceDays(370);
  expect((await company.asSponsor(`GET ~/seats/${id}/report`)).body, 'once the seat has ended').toMatchObject(
    NOTHING,
  );
  const [named] = (await company.asStaff('GET ~')).body.sponsors;
  await company.asStaff(`DELETE ~/sponsors/${named.id}`);
  for (const path of [`seats/${id}/report`, `seats/${id}/report/pdf`, 'report', 'report/pdf'])
    expect((await company.asSponsor(`GET ~/${path}`)).status).toBe(403);
});

test('totals need five people', async () => {
  const { world, company, orderId, seatId, act, approve } = await newReporting();
  const totals = async () => (await company.asSponsor('GET ~/report')).body.totals;
  const pdf = () => pdfAt(world, `/api/sponsor/companies/${company.id}/report/pdf`, company.sponsor);
  await approve(WORDS);
  for (let more = 0; more < 3; more++) await company.seat(orderId);
  expect([await totals(), await pdf()]).toEqual([null, expect.stringContaining('once 5 people')]);
  await company.seat(orderId);
  expect(await totals()).toEqual({ people: 5, reporting: 1, attended: 0, missed: 0 });
  expect(await pdf()).toContain('Have reported progress');
  await approve(NOTHING);
  expect((await totals()).reporting).toBe(0);
  await act(`DELETE /api/seats/${seatId}`);
  expect(await totals()).toBeNull();
});
