import * as fc from 'fast-check';

/** One id for everything, so that a record which one request makes is there for the next to find. */
const SAME_ID = '3f1e9c52-7a44-4b6d-9c1e-5d2f8a7b6c90';

const NASTY_TEXT = [
  '',
  ' ',
  '..',
  'a/b',
  '__name__',
  '__proto__',
  'constructor',
  'a.b',
  '`*[',
  '\0',
  '\uD800',
  '<script>',
  'x\r\nBcc: a@example.com',
  '%',
  '💥'.repeat(90),
  'x'.repeat(1600),
  'x'.repeat(30_000),
  '0000-01-01',
  '9999-12-31',
  '2026-02-30',
  '0001-01',
  '9999-12',
  '9999-12-31T23:59:59Z',
  '0000-01-01T00:00:00+23:59',
  '24:00',
  '-1',
  '1e999',
  'https://',
  '+05:30',
];
const nasty = fc.constantFrom(
  ...NASTY_TEXT,
  null,
  true,
  -1,
  0,
  0.5,
  2 ** 53,
  1e308,
  [],
  [[]],
  [null],
  {},
  { '': '' },
  { __name__: 'x' },
  { 'a.b': [[]] },
);

const FORMATS = {
  uuid: [SAME_ID],
  date: ['2026-06-10', '2026-06-30'],
  'date-time': ['2026-06-11T08:00:00Z'],
  email: ['a@example.com'],
  uri: ['https://example.com/a'],
};
const BY_NAME = [
  [/email/i, 'someone@example.com'],
  [/zone/i, 'Europe/London'],
  [/^(date|deadline|dueOn)$/, '2026-06-30'],
  [/^(time|remindAt)$/, '09:00'],
  [/url|link/i, 'https://example.com/a'],
  [/id$|token/i, SAME_ID],
  [/month/, '2026-06'],
];

function sound(schema, name) {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => sound(choice, name)));
  if ('const' in schema) return fc.constant(schema.const);
  if (schema.enum) return fc.constantFrom(...schema.enum);
  const [type] = [schema.type].flat();
  if (type === 'object') {
    const fields = Object.entries(schema.properties ?? {}).map(([key, field]) => [key, sound(field, key)]);
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true });
  }
  if (type === 'array')
    return fc.array(sound(schema.items ?? {}, name), {
      minLength: Math.min(schema.minItems ?? 1, 2),
      maxLength: 2,
    });
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'integer' || type === 'number')
    return fc.constantFrom(...[schema.minimum, schema.maximum, 5].filter((n) => n !== undefined));
  return fc.constantFrom(
    ...(FORMATS[schema.format] ?? [BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? '12']),
  );
}

function placesIn(value, path = []) {
  const isBranch = value !== null && typeof value === 'object';
  return [
    path,
    ...(isBranch ? Object.keys(value).flatMap((key) => placesIn(value[key], [...path, key])) : []),
  ];
}

function replaced(value, [key, ...rest], replacement) {
  if (key === undefined) return replacement;
  return Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
    [key]: replaced(value[key], rest, replacement),
  });
}

function soundRequestFor({ parameters = [], requestBody }) {
  const within = (where) => ({
    type: 'object',
    properties: Object.fromEntries(
      parameters
        .filter((one) => one.in === where && one.name !== 'cursor')
        .map(({ name, schema }) => [name, schema]),
    ),
  });
  const body = requestBody?.content['application/json']?.schema;
  return sound(
    { type: 'object', properties: { path: within('path'), query: within('query'), ...(body && { body }) } },
    '',
  );
}

/** A sound request for each id in an operation's path, with a name that Firestore reserves in its place. */
export async function reservedIdsFor(operation) {
  const [request] = await fc.sample(soundRequestFor(operation), { seed: 1, numRuns: 1 });
  return Object.keys(request.path).map((name) => replaced(request, ['path', name], '__name__'));
}

/** A request that fits an OpenAPI operation but for one bad part, so that most of them get past validation's first line. */
export function badRequestFor(operation) {
  return fc.tuple(soundRequestFor(operation), fc.nat(), nasty).map(([request, pick, bad]) => {
    const places = placesIn(request).filter(([part, ...rest]) => part === 'body' || rest.length > 0);
    // One time in as many as there are places, nothing is spoiled.
    const place = places[pick % (places.length + 1)];
    return place ? replaced(request, place, bad) : request;
  });
}
