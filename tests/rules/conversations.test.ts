import { initializeTestEnvironment } from '@firebase/rules-unit-testing';
import * as fc from 'fast-check';
import { collection, doc, getDocs, query, setDoc, setLogLevel, where } from 'firebase/firestore';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { accessOf, entitlement } from '#domain/members/access/access.ts';
import { GROUP_KINDS } from '#domain/programme/mastermind/kinds.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { HOST } from '#local/stack/ports.ts';
import { rulesFor } from '#tooling/build-rules.ts';
import { PLAN_IDS, PRICING } from '../support/pricing.ts';
import { ports } from '../support/stack.ts';

const NOW = new Date();
const PAYING = { plan: 'mind', status: 'active', source: 'grant', trialEndsAt: null, accessEndsAt: null };
const MEMBER = { membership: PAYING, suspended: false, sessionsValidAfter: null, coachId: null };
const STAFF = { role: 'coach', active: true, sessionsValidAfter: null };
const [CHAT, THREAD] = ['groups/one/groupMessages', 'members/me/coachMessages'];
let environment;
const readers = {};

beforeAll(async () => {
  setLogLevel('silent');
  environment = await initializeTestEnvironment({
    projectId: 'demo-conversations',
    firestore: {
      host: HOST,
      port: ports.firestore,
      rules: rulesFor(PRICING),
    },
  });
});
afterAll(() => environment.cleanup());

const store = (documents) =>
  environment.withSecurityRulesDisabled(async (admin) => {
    const db = admin.firestore();
    await Promise.all(Object.entries(documents).map(([path, document]) => setDoc(doc(db, path), document)));
  });
const dbOf = (uid) =>
  (readers[uid] ??= environment.authenticatedContext(uid, { auth_time: Math.floor(NOW / 1000) }).firestore());
const isAllowed = (attempt) =>
  attempt.then(
    () => true,
    ({ code }) => (code === 'permission-denied' ? false : code),
  );
const canRead = (uid, path) => isAllowed(getDocs(collection(dbOf(uid), path)));

test(
  'the rules open a group’s chat to exactly the memberships that the API does',
  { timeout: 120_000 },
  async () => {
    const moment = fc.constantFrom(null, after(NOW, -DAY), after(NOW, DAY));
    const membership = fc.record({
      plan: fc.constantFrom(...PLAN_IDS),
      status: fc.constantFrom('trialing', 'trialing', 'active', 'active', 'past_due', 'canceled', 'none'),
      source: fc.constantFrom('trial', 'subscription', 'grant'),
      trialEndsAt: moment,
      accessEndsAt: moment,
    });
    const verdicts = new Set();
    const agree = fc.asyncProperty(membership, fc.constantFrom('executive', 'wealth'), async (held, kind) => {
      await store({
        'members/me': { ...MEMBER, membership: { ...held } },
        'groups/one': { kind, memberIds: ['me'] },
      });
      const verdict = entitlement(
        accessOf({ ownPlan: held, grants: [] }, PRICING, NOW),
        GROUP_KINDS[kind].needs,
      );
      verdicts.add(verdict);
      expect(await canRead('me', CHAT), JSON.stringify([held, kind])).toBe(verdict === 'allowed');
    });
    await fc.assert(agree, { seed: 7, numRuns: 80 });
    expect(verdicts.size).toBe(3);
  },
);

test('a group’s chat is closed to someone who left, is suspended or was signed out, and to every write', async () => {
  const group = { kind: 'executive', memberIds: ['me'] };
  await store({ 'members/me': MEMBER, 'members/other': MEMBER, 'groups/one': group });
  expect([await canRead('me', CHAT), await canRead('other', CHAT)]).toEqual([true, false]);
  expect(await isAllowed(setDoc(doc(dbOf('me'), CHAT, 'new'), { text: 'Hi' }))).toBe(false);

  for (const change of [{ suspended: true }, { sessionsValidAfter: after(NOW, 5000) }]) {
    await store({ 'members/me': { ...MEMBER, ...change } });
    expect([await canRead('me', CHAT), await canRead('me', THREAD)]).toEqual([false, false]);
  }
});

test('a coaching thread is open to the member, lapsed or not, and to their present coach alone', async () => {
  const whoCanRead = async () => {
    const people = ['me', 'other', 'coach', 'admin', 'owner'];
    const allowed = await Promise.all(people.map((uid) => canRead(uid, THREAD)));
    return people.filter((_, index) => allowed[index] === true);
  };
  await store({
    'members/me': { ...MEMBER, membership: { ...PAYING, status: 'canceled' } },
    'members/other': MEMBER,
    'staff/coach': STAFF,
    'staff/admin': { ...STAFF, role: 'admin' },
    'staff/owner': { ...STAFF, role: 'super_admin' },
  });
  expect(await whoCanRead()).toEqual(['me', 'owner']);
  await store({ 'members/me': { ...MEMBER, coachId: 'coach' } });
  expect(await whoCanRead()).toEqual(['me', 'coach']);
  for (const change of [{ active: false }, { role: 'editor' }]) {
    await store({ 'staff/coach': { ...STAFF, ...change } });
    expect(await whoCanRead()).toEqual(['me']);
  }
});

test('a new coach can listen to a thread only from their own time on', async () => {
  await store({ 'members/me': { ...MEMBER, coachId: 'coach', coachSince: NOW }, 'staff/coach': STAFF });
  const from = (moment) =>
    isAllowed(getDocs(query(collection(dbOf('coach'), THREAD), where('at', '>=', moment))));
  expect([await from(NOW), await from(after(NOW, -1)), await canRead('coach', THREAD)]).toEqual([
    true,
    false,
    false,
  ]);
});
