// Each folder in tests/releases was written by `npm run snapshot`, and is never edited.
import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { collections } from '#functions/app.ts';
import { migrationJob } from '#platform/store/migrate.ts';
import { breakingChanges } from '../../support/breaking-changes.ts';
import { newWorld } from '../../support/world.ts';

const read = (release, file) =>
  JSON.parse(readFileSync(`tests/releases/${release}/${file}`, 'utf8'), (_, value) =>
    value?.$date ? new Date(value.$date) : value,
  );
const collectionOf = (path) => collections.find(({ name }) => name === path.split('/').at(-2));

/** The API always refused an entry that lacked a part, though earlier documents said otherwise. */
const CORRECTED = /^PUT \/api\/journal\/entries\/\{date\} request\.body\.parts\.\w+ is now required$/;

/** What the site's own pages alone used, and the docs never showed. The changelog gives the upgrade step for each. */
const WITHDRAWN = [
  ...[
    'GET /api/billing',
    'POST /api/billing/refresh',
    'PUT /api/billing/trial',
    'POST /api/billing/guarantee',
  ].flatMap((endpoint) =>
    ['month', 'year'].map((interval) => `${endpoint} reply.plans[].prices.${interval} may be missing`),
  ),
  ...['heading', 'paragraphs', 'action', 'reason'].map(
    (part) => `POST /api/admin/broadcast-previews reply.${part} has gone`,
  ),
  'GET /api/admin/set-up reply.repository has gone',
  'GET /api/admin/billing reply.masteryName has gone',
  'PUT /api/media/kit has gone',
  'POST /api/admin/case-studies/{id}/export has gone',
  'PUT /api/practice/rhythm has gone',
  'PUT /api/admin/hours/{whose} has gone',
  'PUT /api/admin/events/{id} request.body.edited has gone',
  'PUT /api/admin/groups/{id} request.body.edited has gone',
  'PUT /api/admin/opportunities/{id} request.body.edited has gone',
  'PUT /api/outcomes/{id} request.body.edited has gone',
  'PUT /api/admin/clients/{id}/notes/{noteId} request.body.replaces has gone',
  'PUT /api/brand/positioning request.body.replaces has gone',
  'PUT /api/courses/{courseId}/lessons/{lessonId}/answer request.body.replaces has gone',
  'PUT /api/voice/drafts/{id} request.body.replaces has gone',
  'PATCH /api/practice/days/{date}/activities/{id} request.body.replaces has gone',
  'DELETE /api/journal/entries/{date} request.revision is now required',
  'DELETE /api/voice/drafts/{id} request.updatedAt is now required',
  'DELETE /api/course-drafts/{id} request.updatedAt is now required',
];

describe.for(readdirSync('tests/releases'))('since %s', (release) => {
  test('every stored document opens whole, before and after it is migrated', async () => {
    const world = newWorld();
    const documents = Object.entries(read(release, 'data.json'));
    expect(documents.length).toBeGreaterThan(20);
    await Promise.all(
      documents
        .filter(([path]) => !path.startsWith('formats/'))
        .map(([path, stored]) => world.db.doc(path).set(stored)),
    );
    for (let position = {}; position;)
      position = (await migrationJob(collections).run(world.dependencies, position))?.continueWith;

    for (const [path, { v, ...fields }] of documents.filter(([path]) => !path.startsWith('formats/'))) {
      const collection = collectionOf(path);
      const opened = collection.open({ v, ...fields });
      // Search keys are not data: each release derives its own from the rest.
      const keys = Object.fromEntries(
        ['search', 'stems'].filter((name) => fields[name]).map((name) => [name, expect.any(Array)]),
      );
      expect.soft(collection.seal(opened), path).toMatchObject({ ...fields, ...keys });
      const migrated = (await world.db.doc(path).get()).data();
      expect.soft([migrated.v, collection.open(migrated)], path).toEqual([collection.version, opened]);
    }
  });

  test('nothing in the API has broken', async () => {
    const today = (await newWorld().call('GET /api/openapi.json')).body;
    const changes = breakingChanges(read(release, 'openapi.json'), today);
    expect(changes.filter((change) => !CORRECTED.test(change) && !WITHDRAWN.includes(change))).toEqual([]);
  });
});

test('the comparison notices each kind of break, and lets an addition pass', () => {
  const content = (schema) => ({ content: { 'application/json': { schema } } });
  const api = (body, reply) => ({
    paths: { '/a': { put: { requestBody: content(body), responses: { 200: content(reply) } } } },
  });
  const object = (properties, required = Object.keys(properties)) => ({
    type: 'object',
    properties,
    required,
  });
  const text = { type: 'string' };
  const before = api(
    object({ plan: { ...text, enum: ['a', 'b'] } }),
    object({ name: text, size: { type: 'integer' } }),
  );

  expect(
    breakingChanges(
      before,
      api(
        object({ plan: text, note: text }, ['plan']),
        object({ name: text, size: { type: 'integer' }, more: text }),
      ),
    ),
  ).toEqual([]);
  expect(breakingChanges(before, { paths: {} })).toEqual(['PUT /a has gone']);
  expect(
    breakingChanges(
      before,
      api(
        object({ plan: { ...text, enum: ['a'] }, note: text }),
        object({ name: { type: ['string', 'null'] } }),
      ),
    ),
  ).toEqual([
    'PUT /a request.body.plan takes less than it did',
    'PUT /a request.body.note is now required',
    'PUT /a reply.name was string, and is null',
    'PUT /a reply.size has gone',
  ]);
});
