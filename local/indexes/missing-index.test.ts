import { expect, test } from 'vitest';
import { missingIndex } from './missing-index.ts';

const where = (fieldPath, op) => ({ fieldFilter: { field: { fieldPath }, op } });
const all = (op, ...filters) => ({ compositeFilter: { op, filters } });
const by = (fieldPath, direction = 'ASCENDING') => ({ field: { fieldPath }, direction });

const file = {
  indexes: [
    {
      collectionGroup: 'things',
      queryScope: 'COLLECTION',
      fields: [
        { fieldPath: 'status', order: 'ASCENDING' },
        { fieldPath: 'at', order: 'ASCENDING' },
      ],
    },
  ],
  fieldOverrides: [
    { collectionGroup: 'things', fieldPath: 'payload', indexes: [] },
    { collectionGroup: 'sums', fieldPath: '*', indexes: [] },
  ],
};
const group = [{ collectionId: 'things', allDescendants: true }];

test.for([
  ['equalities alone', { where: all('AND', where('a', 'EQUAL'), where('b', 'IN')) }, true],
  [
    'one field, then the id the same way',
    { orderBy: [by('at', 'DESCENDING'), by('__name__', 'DESCENDING')] },
    true,
  ],
  ['one field, then the id the other way', { orderBy: [by('at', 'DESCENDING'), by('__name__')] }, false],
  ['a listed index', { where: all('AND', where('at', 'LESS_THAN'), where('status', 'EQUAL')) }, true],
  ['a listed index, reversed', { where: where('status', 'EQUAL'), orderBy: [by('at', 'DESCENDING')] }, false],
  ['a search with an order', { where: where('words', 'ARRAY_CONTAINS'), orderBy: [by('at')] }, false],
  [
    'an OR with one side unlisted',
    { where: all('OR', where('status', 'EQUAL'), where('b', 'EQUAL')), orderBy: [by('at')] },
    false,
  ],
  ['a field whose indexes are off', { where: where('payload.to', 'EQUAL') }, false],
  [
    'a collection whose indexes are all off',
    { from: [{ collectionId: 'sums' }], orderBy: [by('at')] },
    false,
  ],
  ['a collection group by id', { from: group, orderBy: [by('__name__')] }, true],
  ['a collection group by a field', { from: group, where: where('a', 'EQUAL') }, false],
])('%s', ([, query, served]) => {
  expect(missingIndex({ from: [{ collectionId: 'things' }], ...query }, file) === undefined).toBe(served);
});
