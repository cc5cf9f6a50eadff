import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { routes } from '#functions/app.ts';
import { editMember } from '#functions/features/consoles/users/edit-user.ts';
import { changeDays } from '#functions/features/recovery/recovery/change-days.ts';
import { newBillingWorld } from '../../support/billing-world.ts';
import { newCoachedMember, STORY } from '../../support/coaching.ts';
import { newCompany } from '../../support/companies.ts';
import { newEngagement } from '../../support/engagements.ts';
import { shareFile } from '../../support/files.ts';
import { calling, startModel, toolResultsOf } from '../../support/model-server.ts';
import { EVERY_CONSENT } from '../../support/modelled.ts';
import { checkIn, save, todayOf } from '../../support/practice.ts';
import { bookType, timesFor } from '../../support/sessions.ts';
import { colleagues, openRound } from '../../support/three-sixty.ts';
import { newWorld } from '../../support/world.ts';

const SLEEP = {
  score: 80,
  rating: 3,
  asleepMinutes: 431.257,
  spanMinutes: null,
  efficiencyPercent: null,
  deepMinutes: null,
  remMinutes: null,
  lightMinutes: null,
  cycles: null,
};

/** Each kind of unshared data, as it would show in a reply. Scores hold no text, so their names stand for them. */
const MARKERS = {
  journal: /MARKER-journal/,
  'practice response': /MARKER-response/,
  'struck line': /markerstruck/i,
  'unapproved line': /markerunapproved/i,
  'post draft': /MARKER-draft/,
  'check-ins': /Energy averaged|"satisfaction"|"stressLevel"/,
  Polar: /MARKER-sport|431\.257|Sleep score/,
  'lighter day': /below your usual|movedFrom/,
  // The list of content names the questionnaire itself, after its shelf.
  'Health Habits': /"kind":"circledna","headline"|(?<!"shelf":"practice",)"title":"Health Habits"/,
};

async function plantMarkers({ world, member, act, write, assess, approve, setOutcome }) {
  for (const level of [4, 4, 4, 4, 4, 1]) {
    world.clock.advanceDays(1);
    await checkIn(world, member, level);
    const workouts = [
      { id: '1', sport: 'MARKER-sport', minutes: 30, calories: null, averageHeartRate: null },
    ];
    const night = {
      date: (await todayOf(world, member)).today,
      sleep: { ...SLEEP, score: 20 * level },
      workouts,
    };
    await world.db.runTransaction((transaction) => changeDays(world.db, transaction, member.id, [night]));
  }
  const { today, activities } = await todayOf(world, member);
  await save(world, member, today, activities[0].id, { completed: true, response: 'MARKER-response' });
  await write({ heart: 'MARKER-journal markerstruck markerunapproved Approvedtheme' });
  await assess('circledna', 0);
  await act('PUT /api/voice/drafts/first', { text: 'MARKER-draft' });
  await setOutcome({ latest: 1500 });

  for (const theme of ['Approvedtheme', 'markerstruck'])
    await act('PUT /api/brief/themes', { theme, chosen: true });
  await act('PUT /api/brief/strikes', { id: 'theme-markerstruck', struck: true });
  await approve();
  await act('PUT /api/brief/themes', { theme: 'markerunapproved', chosen: true });
  const results = (await act('GET /api/proof')).quotable.flatMap(({ text, isHealth }) =>
    isHealth ? [] : text,
  );
  await act('PUT /api/proof/case-study', { ...STORY, results });
  await world.jobs.sweep();
}

/** Every staff GET in the app's own list, with the member's id wherever one is wanted, and the draft that a case study goes into. */
async function everythingShownTo({ world, member }, as) {
  const requests = routes
    .filter(({ endpoint }) => endpoint.startsWith('GET /api/admin/'))
    .map(({ endpoint }) => endpoint.replace(/\{\w+\}/g, member.id));
  let shown = '';
  for (const request of [...requests, 'GET /api/admin/content/item?file=content/case-studies.yaml']) {
    const { status, body } = await world.call(request, { as });
    expect(status, request).not.toBe(500);
    shown += `${JSON.stringify(body)}\n`;
  }
  return shown;
}

const markersIn = (text) => Object.keys(MARKERS).filter((kind) => MARKERS[kind].test(text));

test('nothing unshared reaches a staff route, a brief or a case study', { timeout: 120_000 }, async () => {
  const scene = await newCoachedMember();
  const { world, member, coach, owner, act, shareHealth } = scene;
  await plantMarkers(scene);

  const own = ['journal/entry', 'practice/today', 'brief', 'voice/drafts', 'assessments'];
  const replies = await Promise.all(own.map((path) => act(`GET /api/${path}`)));
  expect(markersIn(JSON.stringify(replies)), 'each marker was planted').toEqual(Object.keys(MARKERS));

  const toCoach = await everythingShownTo(scene, coach);
  expect(toCoach).toContain('Approvedtheme');
  expect(markersIn(toCoach)).toEqual([]);
  for (const as of [await world.newStaff('admin'), owner]) {
    const shown = await everythingShownTo(scene, as);
    expect(shown).toContain(member.email);
    expect(shown).not.toContain('Approvedtheme');
    expect(markersIn(shown)).toEqual([]);
  }

  // As the default coach, the owner reaches the most. Consent then opens what it names, and no more.
  await editMember(world.dependencies, 'system', member.id, { coachId: null });
  expect(markersIn(await everythingShownTo(scene, owner))).toEqual([]);
  await shareHealth(true);
  expect(markersIn(await everythingShownTo(scene, owner))).toEqual(['check-ins', 'Polar', 'Health Habits']);
  await shareHealth(false);
  expect(markersIn(await everythingShownTo(scene, owner))).toEqual([]);
});

test(
  'a sponsor is shown a seat, its attendance and the goals written for them, and no more',
  { timeout: 120_000 },
  async () => {
    const scene = await newCoachedMember(await newBillingWorld());
    const { world, member, coach, owner, act, shareHealth, setOutcome } = scene;
    const { id, sponsor, billingEmail, sell, seat, people } = await newCompany({ world, admin: owner });
    const { seatId } = await seat(await sell(), member);
    await plantMarkers(scene);

    // What the coach may see is still not the company's.
    await shareHealth(true);
    await setOutcome({ name: 'MARKER-outcome' });
    await act('PATCH /api/settings', { name: 'MARKER-name', bio: 'MARKER-bio' });
    await act('POST /api/coaching/messages', { id: randomUUID(), text: 'MARKER-thread' });
    await act(`PUT ~/notes/${randomUUID()}`, { text: 'MARKER-note' }, coach);
    // Their own plan pays for the first, and the company for the second.
    const times = (await timesFor(world, member, 'check-in')).filter(
      (_, index) => index === 0 || index === 3,
    );
    const sessions = [];
    for (const time of times)
      sessions.push(await bookType(world, member, 'check-in', time, { topic: 'MARKER-topic' }));
    world.clock.set(times[1].start);
    for (const { id } of sessions)
      await act(`PUT /api/admin/sessions/${id}/attendance`, { attendance: 'attended' }, coach);
    await act(`PUT /api/seats/${seatId}/goals`, { goals: 'Showngoal', progress: 'Showngoal is near' });
    await act(
      `PUT ~/reports/${seatId}`,
      { goals: 'MARKER-unapproved', progress: 'MARKER-unapproved' },
      coach,
    );
    // An agreement that they have yet to sign would give their name away.
    const startsOn = times[1].start.slice(0, 10);
    await act('PUT ~/engagements/sponsored', { template: 'season', startsOn, companyId: id }, coach);
    await act('PATCH /api/engagements/sponsored/goals/first', { text: 'MARKER-goal' });
    await world.settle();

    const shown = [await world.mailTo(sponsor.email), await world.mailTo(billingEmail)];
    for (const { endpoint, access } of routes.filter(({ endpoint }) => endpoint.startsWith('GET'))) {
      if (access === 'public') continue;
      const request = endpoint
        .replace('{seatId}', seatId)
        .replace(/\{\w+\}/g, endpoint.includes('/companies/') ? id : member.id);
      const { status, body } = await world.call(request, { as: sponsor });
      expect(status, request).not.toBe(500);
      if (endpoint.includes('/sponsor/'))
        expect(JSON.stringify(body), 'when they met').not.toContain(times[1].start);
      shown.push(body);
    }
    expect(
      JSON.stringify(shown).match(new RegExp(`marker-?\\w+|Approvedtheme|431\\.257|${member.id}`, 'gi')),
    ).toBeNull();
    const { email } = member;
    expect(await people()).toEqual([
      {
        id: seatId,
        orderId: expect.any(String),
        name: '',
        email,
        status: 'taken',
        attended: 1,
        missed: 0,
        goals: 'Showngoal',
      },
    ]);
    for (const as of [coach, owner]) expect(await everythingShownTo(scene, as)).not.toContain('Showngoal');
  },
);

test(
  'forms, colleagues’ words, recaps and files reach the member’s coach and no other staff, and a model gets only sent forms',
  { timeout: 120_000 },
  async () => {
    const model = await startModel();
    const scene = await newEngagement(newWorld({ settings: model.settings }));
    const { world, member, coach, owner, act } = scene;
    const intake = (await scene.step('form')).id;
    await scene.fillIn(intake, { why: 'MARKER-intake', hope: '3' });
    const unsent = randomUUID();
    await act(`PUT ~e/steps/${unsent}`, { kind: 'form', subject: 'review', dueOn: '2026-06-30' }, coach);
    await act(`PUT /api/forms/${unsent}/answers/learnt`, { answer: 'MARKER-unsent' });
    await scene.daysPass(7);
    const round = await openRound(
      scene,
      (await scene.step('feedback')).id,
      colleagues('peer', 'peer', 'peer'),
    );
    for (const rater of round.raters)
      await round.as(rater, 'answer', { ratings: [2, 3, 4], comments: ['MARKER-comment'] });
    const { id } = await bookType(world, member, 'coaching', (await timesFor(world, member))[0]);
    await act(`PUT ~/sessions/${id}/recap`, { text: 'MARKER-recap' }, coach);
    await shareFile(act, '/api/files', 'MARKER-file.txt', 'Words');

    const found = (text) => [...new Set(text.match(/MARKER-\w+|Sample Rater|rater-\w+@/g))];
    async function seenBy(as) {
      const pages = [`forms/${intake}`, `forms/${unsent}`, `three-sixty/${round.id}`, `sessions/${id}`].map(
        (page) => world.call(`GET /api/admin/clients/${member.id}/${page}`, { as }),
      );
      return found(JSON.stringify(await Promise.all(pages)) + (await everythingShownTo(scene, as)));
    }
    expect([await seenBy(coach), await seenBy(owner)]).toEqual([
      ['MARKER-intake', 'MARKER-recap', 'MARKER-file'],
      [],
    ]);
    await round.close();
    expect([await seenBy(coach), await seenBy(owner)]).toEqual([
      ['MARKER-intake', 'MARKER-comment', 'MARKER-recap', 'MARKER-file'],
      [],
    ]);

    const period = { from: '2026-06-01', to: '2026-06-30' };
    const reads = {
      readSessions: period,
      readActions: period,
      readForms: period,
      readBackground: { about: 'assessments' },
    };
    model.answer = calling(reads);
    await act('PATCH /api/settings', { consents: EVERY_CONSENT });
    await act(`POST /api/assistant/chats/${randomUUID()}/messages`, { id: randomUUID(), text: 'Zzz' });
    expect(toolResultsOf(model.requests.at(-1).body)).toHaveLength(4);
    expect(found(model.sent())).toEqual(['MARKER-intake']);
  },
);
