interface IndexField {
  fieldPath: string;
  order?: string;
  arrayConfig?: string;
}

interface Index {
  collectionGroup: string;
  queryScope: string;
  fields: IndexField[];
}

export interface IndexFile {
  indexes: Index[];
  fieldOverrides: {
    collectionGroup: string;
    fieldPath: string;
    indexes: (Omit<IndexField, 'fieldPath'> & { queryScope?: string })[];
  }[];
}

interface Filter {
  compositeFilter?: { op: string; filters: Filter[] };
  fieldFilter?: { field: { fieldPath: string }; op: string };
  unaryFilter?: { field: { fieldPath: string }; op: string };
}

/** The parts of a query, as it goes over the wire, that decide which index serves it. */
export interface StructuredQuery {
  from: { collectionId?: string; allDescendants?: boolean }[];
  where?: Filter;
  orderBy?: { field: { fieldPath: string }; direction: string }[];
}

interface Condition {
  fieldPath: string;
  op: string;
}

const EQUALITIES = ['EQUAL', 'IN', 'IS_NULL', 'IS_NAN'];

/** The index that production would ask for, or nothing when the query is served. */
export function missingIndex(query: StructuredQuery, file: IndexFile): Index | undefined {
  return alternatives(query.where)
    .map((conditions) => missingFor(query, conditions, file))
    .find(Boolean);
}

/** A filter as an OR of ANDs, each of which needs its own index. */
function alternatives(filter: Filter | undefined): Condition[][] {
  const single = filter?.fieldFilter ?? filter?.unaryFilter;
  if (single) return [[{ fieldPath: single.field.fieldPath, op: single.op }]];
  const parts = filter?.compositeFilter?.filters.map(alternatives) ?? [];
  if (filter?.compositeFilter?.op === 'OR') return parts.flat();
  return parts.reduce((all, part) => all.flatMap((left) => part.map((right) => [...left, ...right])), [[]]);
}

function missingFor(
  { from: [from], orderBy = [] }: StructuredQuery,
  conditions: Condition[],
  file: IndexFile,
): Index | undefined {
  const matched: IndexField[] = [];
  const sorted: IndexField[] = orderBy.map(({ field, direction }) => ({
    fieldPath: field.fieldPath,
    order: direction,
  }));
  for (const { fieldPath, op } of conditions) {
    if (op.startsWith('ARRAY_CONTAINS')) matched.push({ fieldPath, arrayConfig: 'CONTAINS' });
    else if (EQUALITIES.includes(op)) matched.push({ fieldPath, order: 'ASCENDING' });
    else if (!sorted.some((field) => field.fieldPath === fieldPath))
      sorted.push({ fieldPath, order: sorted.at(-1)?.order ?? 'ASCENDING' });
  }
  // Every index ends with the document's name, in the direction of the field before it.
  const [beforeLast, last] = [sorted.at(-2), sorted.at(-1)];
  if (last?.fieldPath === '__name__' && last.order === (beforeLast?.order ?? 'ASCENDING')) sorted.pop();

  const fields = [...matched.filter(({ fieldPath }) => fieldPath !== '__name__'), ...sorted];
  const needed: Index = {
    collectionGroup: from?.collectionId ?? '',
    queryScope: from?.allDescendants ? 'COLLECTION_GROUP' : 'COLLECTION',
    fields,
  };
  // Equalities alone are served by merging the single-field indexes.
  const isSimple = sorted.length === 0 || (fields.length === 1 && sorted[0]?.fieldPath !== '__name__');
  if (isSimple && fields.every((field) => hasSingleFieldIndex(needed, field, file))) return undefined;
  return file.indexes.some((index) => serves(index, needed, fields.length - sorted.length))
    ? undefined
    : needed;
}

/** Each field is indexed within its collection unless an override says otherwise; across a group, only if one does. */
function hasSingleFieldIndex(
  { collectionGroup, queryScope }: Index,
  field: IndexField,
  file: IndexFile,
): boolean {
  const overrides = file.fieldOverrides.filter((candidate) => candidate.collectionGroup === collectionGroup);
  const override =
    overrides.find(({ fieldPath }) => `${field.fieldPath}.`.startsWith(`${fieldPath}.`)) ??
    overrides.find(({ fieldPath }) => fieldPath === '*');
  if (!override) return queryScope === 'COLLECTION';
  return override.indexes.some(
    (index) =>
      (index.queryScope ?? 'COLLECTION') === queryScope &&
      index.order === field.order &&
      index.arrayConfig === field.arrayConfig,
  );
}

/** The matched fields may come in any order and direction; the sorted ones must follow exactly. */
function serves(index: Index, needed: Index, matchedCount: number): boolean {
  const signature = ({ collectionGroup, queryScope, fields }: Index): string =>
    JSON.stringify([
      collectionGroup,
      queryScope,
      fields
        .slice(0, matchedCount)
        .map(({ fieldPath, arrayConfig }) => `${fieldPath} ${arrayConfig ?? ''}`)
        .sort(),
      fields.slice(matchedCount).map(({ fieldPath, order }) => `${fieldPath} ${order ?? ''}`),
    ]);
  return signature(index) === signature(needed);
}
