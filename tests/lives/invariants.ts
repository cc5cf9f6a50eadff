import { expect } from 'vitest';
import { leadIdOf } from '#functions/features/sales/leads/record-activity.ts';
import { expectBooksToEqualStripes } from '../support/books.ts';
import { readEverything } from './stored.ts';
import { MARKER } from './town.ts';

const CONSOLE = [
  'enquiries',
  'bookings?show=all',
  'leads',
  'emails',
  'feedback',
  'audit',
  'unanswered-questions',
];
const CLIENT = [
  '',
  '/shared',
  '/messages',
  '/notes',
  '/brief',
  '/engagements',
  '/forms',
  '/agreements',
  '/reports',
];

const markersIn = (town, seen) =>
  [...new Set(JSON.stringify(seen ?? '').match(MARKER))].map((text) => town.markers.get(text));
const named = (markers) => markers.map(({ kind, text }) => `${kind} ${text}`);

/** The privacy table. A name is no secret from staff or other members. */
const SEEN = {
  console: ({ kind }) => ['name', 'enquiry', 'feedback', 'post', 'group'].includes(kind),
  coach:
    (viewer) =>
    ({ kind, person, isShared, isClosed, author }) =>
      kind === 'name' ||
      (person.coach === viewer &&
        {
          progress: true,
          signature: true,
          note: author === viewer,
          thread: !isClosed,
          topic: !isClosed,
          writing: isShared && !isClosed,
          worksheet: isShared && !isClosed,
        }[kind]),
  member:
    (viewer) =>
    ({ kind }) =>
      ['name', 'post'].includes(kind) || (kind === 'group' && !viewer.wasRemoved && !viewer.isSuspended),
};

async function expectOnly(town, allowed, as, paths) {
  const replies = await Promise.all(paths.map((path) => town.attempt(`GET /api/${path}`, as)));
  for (const [index, reply] of replies.entries())
    expect(
      named(markersIn(town, reply).filter((marker) => !allowed(marker))),
      `seen at ${paths[index]}`,
    ).toEqual([]);
  return replies;
}

async function nobodySeesTooMuch(town, person) {
  const { account, coach } = person;
  const client = `admin/clients/${account.id}`;
  const desks = Object.values(town.staff).map(async (viewer) => {
    const forms = town.markersOf(person).flatMap(({ formId }) => (formId ? `/forms/${formId}` : []));
    const pages = new Set(town.markersOf(person).flatMap(({ at }) => at ?? []));
    const paths =
      viewer === coach
        ? [...CLIENT, ...forms, ...pages].map((part) => client + part)
        : [`${client}/messages`];
    const replies = await expectOnly(town, SEEN.coach(viewer), viewer, paths);
    if (viewer !== coach) return expect(replies, 'a client of somebody else').toEqual([undefined]);
    expect(replies[0].recovery !== null, 'the coach sees health').toBe(Boolean(person.sharesHealth));
    const owed = town
      .markersOf(person)
      .filter(
        (marker) =>
          marker.isStored &&
          ['thread', 'writing', 'worksheet'].includes(marker.kind) &&
          SEEN.coach(viewer)(marker),
      );
    expect(named(markersIn(town, replies)), 'what was shared with the coach').toEqual(
      expect.arrayContaining(named(owed)),
    );
  });
  await Promise.all([
    ...desks,
    expectOnly(town, SEEN.member(person), account, [`groups/${town.group}/messages`]),
    expectOnly(town, () => false, account, ['partner', 'partner/earnings']),
    expectOnly(
      town,
      (marker) => marker.person === person || ['name', 'post'].includes(marker.kind),
      account,
      ['inbox', 'today'],
    ),
  ]);
}

async function theExportIsTheirs(town, person) {
  const file = await town.attempt('GET /api/account/export', person.account);
  const exported = markersIn(town, file);
  expect(
    named(exported.filter((marker) => marker.person !== person)),
    `others’ markers in the export ${JSON.stringify(file)}`,
  ).toEqual([]);
  expect(named(exported.filter(({ isSealed }) => isSealed)), 'a rater’s own answers').toEqual([]);
  const owed = town
    .markersOf(person)
    .filter(
      ({ kind, isStored, isAdrift }) => isStored && !isAdrift && (kind !== 'enquiry' || person.isProved),
    );
  expect(named(owed.filter((marker) => !exported.includes(marker))), 'missing from an export').toEqual([]);
  expect(file.data.members[0].recordingPlaces, 'their place').toMatchObject(
    person.place ? [person.place] : [],
  );
}

function theErasedAreGone(town, documents) {
  const left = documents.flatMap(([path, text]) =>
    named(markersIn(town, text).filter(({ person, isAdrift }) => person.isErased && !isAdrift)).map(
      (marker) => `${marker} in ${path}`,
    ),
  );
  const gone = town.everybody.filter(({ isErased, account }) => isErased && account);
  const theirs = documents.filter(([path]) =>
    gone.some(({ account }) => path.startsWith(`members/${account.id}/`)),
  );
  expect([...left, ...theirs], 'left after an erasure').toEqual([]);
}

function mailGoesOnceToItsOwn(town, fresh) {
  const { received } = town.mail;
  const keys = received.flatMap(({ id, to, subject }) => [
    id,
    ...(subject.startsWith('News') ? [`${subject} to ${to}`] : []),
  ]);
  expect(
    keys.filter((key, index) => keys.indexOf(key) !== index),
    'sent twice',
  ).toEqual([]);

  const offices = [town.world.dependencies.catalogue.site, ...Object.values(town.staff)].map(
    ({ email }) => email,
  );
  for (const { to, subject, text } of fresh) {
    const isAllowed = ({ kind, person, isAdrift }) =>
      (!person.isErased || isAdrift) &&
      (offices.includes(to)
        ? ['name', 'enquiry', 'topic'].includes(kind)
        : person.email === to || (kind === 'name' && person.raters?.includes(to)));
    expect(
      named(markersIn(town, text).filter((marker) => !isAllowed(marker))),
      `emailed in "${subject}"`,
    ).toEqual([]);
  }
}

/**
 * Gives the check that follows each step. A person's export and screens are read again whenever a document that
 * names them has changed, which is the only way in which those can.
 */
export function watch(town) {
  let before = new Map();
  let mailRead = 0;
  return async () => {
    const now = await readEverything(town.world);
    const differing = (one, other) => [...one].filter(([path, text]) => other.get(path) !== text);
    const changes = JSON.stringify([...differing(now, before), ...differing(before, now)]);
    theErasedAreGone(town, [...now]);
    mailGoesOnceToItsOwn(town, town.mail.received.slice(mailRead));
    [before, mailRead] = [now, town.mail.received.length];

    const touched = town.people.filter(
      ({ account, email }) =>
        account && [account.id, email, leadIdOf(email)].some((key) => changes.includes(key)),
    );
    await Promise.all([
      ...touched.flatMap((person) => [theExportIsTheirs(town, person), nobodySeesTooMuch(town, person)]),
      changes.match(MARKER) &&
        expectOnly(
          town,
          SEEN.console,
          town.staff.admin,
          CONSOLE.map((path) => `admin/${path}`),
        ),
      expectBooksToEqualStripes(town.world),
    ]);
  };
}
