/** Each way in which an OpenAPI document would break a client that was written against an earlier one. */
export function breakingChanges(before, after) {
  return Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, old]) => {
      const where = `${method.toUpperCase()} ${path}`;
      const now = after.paths[path]?.[method];
      if (!now) return [`${where} has gone`];
      return [
        ...(now.security?.length && !old.security?.length ? [`${where} now needs a sign-in`] : []),
        ...compare(requestOf(old), requestOf(now), `${where} request`, 'sent'),
        ...compare(replyOf(old), replyOf(now), `${where} reply`, 'received'),
      ];
    }),
  );
}

const schemaIn = (holder) => Object.values(holder?.content ?? {})[0]?.schema ?? {};
const replyOf = ({ responses }) => schemaIn(responses[200]);

function requestOf({ parameters = [], requestBody }) {
  const parts = [
    ...parameters,
    ...(requestBody ? [{ name: 'body', required: true, schema: schemaIn(requestBody) }] : []),
  ];
  return {
    type: 'object',
    properties: Object.fromEntries(parts.map(({ name, schema }) => [name, schema])),
    required: parts.filter(({ required }) => required).map(({ name }) => name),
  };
}

function choicesOf(schema) {
  const listed = schema.anyOf ?? schema.oneOf;
  if (listed) return listed.flatMap(choicesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

/** Whatever could be sent must still be taken. Whatever was received must still come, in the same shape. */
function compare(old, now, where, way) {
  const [these, those] = way === 'sent' ? [choicesOf(old), choicesOf(now)] : [choicesOf(now), choicesOf(old)];
  return these.flatMap((one) => {
    const attempts = those.map((other) =>
      way === 'sent' ? compareOne(one, other, where, way) : compareOne(other, one, where, way),
    );
    return attempts.some((problems) => problems.length === 0) ? [] : attempts[0];
  });
}

function compareOne(old, now, where, way) {
  const isWidened = way === 'sent' ? [now.type, old.type] : [old.type, now.type];
  if (old.type !== now.type && isWidened[0] && isWidened.join() !== 'number,integer')
    return [`${where} was ${old.type}, and is ${now.type}`];
  const problems = Object.entries(old.properties ?? {}).flatMap(([name, field]) =>
    now.properties?.[name]
      ? compare(field, now.properties[name], `${where}.${name}`, way)
      : [`${where}.${name} has gone`],
  );
  if (old.items) problems.push(...compare(old.items, now.items ?? {}, `${where}[]`, way));

  const [had, has] = [old.required ?? [], now.required ?? []];
  if (way === 'received')
    return [
      ...problems,
      ...had
        .filter((name) => !has.includes(name) && now.properties?.[name])
        .map((name) => `${where}.${name} may be missing`),
    ];
  const isTighter =
    ['maximum', 'maxLength', 'maxItems'].some((limit) => now[limit] < (old[limit] ?? Infinity)) ||
    ['minimum', 'minLength', 'minItems'].some((limit) => now[limit] > (old[limit] ?? -Infinity)) ||
    (now.enum && !old.enum?.every((value) => now.enum.includes(value)));
  return [
    ...problems,
    ...has.filter((name) => !had.includes(name)).map((name) => `${where}.${name} is now required`),
    ...(isTighter ? [`${where} takes less than it did`] : []),
  ];
}
