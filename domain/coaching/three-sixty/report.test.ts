import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { compare } from './compare.ts';
import { makeReport } from './report.ts';
import { groupFor, withSheet } from './sheet.ts';

const QUESTIONNAIRE = {
  themes: [
    { title: 'Planning', statements: ['Plans', 'Watches'] },
    { title: 'Care', statements: ['Holds'] },
  ],
  questions: ['Keep?', 'Stop?'],
};
const STATEMENTS = [0, 1, 2];
const MARKS = [1, 2, 3, 4, 5];

const backwards = (text) => [...text].reverse().join('');
const reportOf = (sheets) => makeReport(QUESTIONNAIRE, [3, 4, null], sheets, backwards);
const statementsOf = (sheets) => reportOf(sheets).themes.flatMap(({ statements }) => statements);
const sheet = (group, ...ratings) => ({ group, ratings, comments: [] });
const rated = (sheets, who, statement, rating) =>
  sheets.with(who, { ...sheets[who], ratings: sheets[who].ratings.with(statement, rating) });

const sheetsFrom = (group, marks) =>
  fc.record({
    group,
    ratings: fc.array(fc.option(fc.constantFrom(...marks), { freq: 8 }), { minLength: 3, maxLength: 3 }),
    comments: fc.array(fc.stringMatching(/^[a-z]{0,4}$/), { minLength: 2, maxLength: 2 }),
  });
const managers = sheetsFrom(fc.constant('alone'), MARKS);
/** People who all agree, at either end, are the hard case. */
const colleagues = fc
  .constantFrom(MARKS, MARKS, [1], [5], [1, 2], [4, 5])
  .chain((marks) =>
    fc.array(sheetsFrom(fc.constantFrom('peer', 'report', 'rest'), marks), { maxLength: 12, size: 'max' }),
  );

/** Other ratings of one statement, by this rater and at most one more, that give the very same report. */
function alibisOf(sheets, who, statement) {
  const real = JSON.stringify(reportOf(sheets));
  const given = sheets[who].ratings[statement];
  return [given - 1, given + 1]
    .filter((mark) => MARKS.includes(mark))
    .flatMap((mark) => {
      const changed = rated(sheets, who, statement, mark);
      const madeUp = sheets.flatMap(({ ratings }, other) => {
        const theirs = ratings[statement] && ratings[statement] + given - mark;
        return other !== who && MARKS.includes(theirs)
          ? [{ other, sheets: rated(changed, other, statement, theirs) }]
          : [];
      });
      return [{ other: who, sheets: changed }, ...madeUp];
    })
    .filter((one) => JSON.stringify(reportOf(one.sheets)) === real);
}

test('whatever a colleague rated, the same report could have come from their rating otherwise', async () => {
  await fc.assert(
    fc.property(colleagues, managers, fc.nat(), (some, manager, pick) => {
      fc.pre(some.length > 0);
      const who = pick % some.length;
      for (const statement of STATEMENTS.filter((one) => some[who].ratings[one]))
        expect(alibisOf([...some, manager], who, statement)).not.toEqual([]);
    }),
  );
});

test('each colleague can swap ratings with at least two others, and no figure moves', async () => {
  await fc.assert(
    fc.property(colleagues, fc.nat(), fc.constantFrom(...STATEMENTS), (sheets, pick, statement) => {
      const who = pick % sheets.length;
      fc.pre(Boolean(sheets[who]?.ratings[statement]) && statementsOf(sheets)[statement].others !== null);
      const real = JSON.stringify(reportOf(sheets));
      const alike = sheets.filter(({ ratings }, other) => {
        const swapped = rated(
          rated(sheets, who, statement, ratings[statement]),
          other,
          statement,
          sheets[who].ratings[statement],
        );
        return ratings[statement] && JSON.stringify(reportOf(swapped)) === real;
      });
      expect(alike.length).toBeGreaterThanOrEqual(3);
    }),
  );
});

test('a statement that fewer than three rated has no average, and moves no other figure', async () => {
  await fc.assert(
    fc.property(colleagues, fc.constantFrom(...STATEMENTS), fc.nat(2), (all, statement, kept) => {
      const keeping = (count) =>
        all.map((one, who) => ({
          ...one,
          ratings: who < count ? one.ratings : one.ratings.with(statement, null),
        }));
      expect(statementsOf(keeping(kept))[statement].others).toBeNull();
      expect(reportOf(keeping(kept))).toEqual(reportOf(keeping(0)));
    }),
  );
});

test('a manager who stands alone is in no average, so there is nothing to subtract them from', async () => {
  const averages = (sheets) =>
    reportOf(sheets).themes.map(({ others, groups, statements }) => [
      others,
      groups,
      statements.map((one) => one.others),
    ]);
  await fc.assert(
    fc.property(colleagues, managers, (sheets, manager) => {
      expect(averages([manager, ...sheets])).toEqual(averages(sheets));
      expect(statementsOf([manager, ...sheets]).map((one) => one.manager)).toEqual(manager.ratings);
    }),
  );
});

test('neither the report nor what is stored shows who came first, or whose comment is whose', async () => {
  await fc.assert(
    fc.property(colleagues, fc.nat(), (sheets, turn) => {
      const turned = sheets.map((_, index) => sheets[(index + turn) % sheets.length]).reverse();
      expect(turned.reduce(withSheet, [])).toEqual(sheets.reduce(withSheet, []));
      const mixed = sheets.map((one, index) => ({
        ...one,
        comments: [one.comments[0], turned[index].comments[1]],
      }));
      expect(reportOf(mixed.toReversed())).toEqual(reportOf(sheets));
      const written = sheets.length < 3 ? [] : sheets.map(({ comments }) => comments[0]).filter(Boolean);
      expect(reportOf(sheets).comments[0].answers.toSorted()).toEqual(written.toSorted());
    }),
  );
});

test('only a manager who agreed stands alone, and only one', () => {
  const cases = [
    ['manager', true, []],
    ['manager', false, []],
    ['manager', true, [sheet('alone')]],
    ['other', true, []],
    ['peer', true, []],
  ];
  expect(cases.map((one) => groupFor(...one))).toEqual(['alone', 'rest', 'rest', 'rest', 'peer']);
});

test('groups are shown only where they account for everybody, three or more to each', () => {
  const peers = [2, 2, 2, 4].map((mark) => sheet('peer', mark, mark, mark));
  const reports = [4, 4, 4].map((mark) => sheet('report', mark, mark, mark));
  const careOf = (...sheets) => reportOf(sheets).themes[1];
  expect(careOf(...peers, ...reports)).toMatchObject({
    others: 3.1,
    groups: [
      { group: 'peer', average: 2.5 },
      { group: 'report', average: 4 },
    ],
  });
  expect(careOf(...peers, ...reports, sheet('rest', 2, 2, 2)).groups).toEqual([
    { group: 'peer', average: 2.5 },
    { group: 'rest', average: 3.5 },
  ]);
  expect(careOf(...peers, reports[0])).toMatchObject({ others: 2.8, groups: [] });
  expect(careOf(...peers, ...reports.with(0, sheet('report', 4, 4, null)))).toMatchObject({
    others: 3,
    groups: [],
  });
  expect(careOf(...reports.map(() => sheet('peer', 5, 5, 5))).others).toBe(4.7);
});

test('a later round is set beside the first wherever the wording is the same', () => {
  const first = reportOf([2, 2, 2].map((mark) => sheet('peer', mark, mark, mark)));
  const themes = [
    { title: 'Planning', statements: ['Plans', 'Listens'] },
    { title: 'Kindness', statements: ['holds'] },
  ];
  const [planning, kindness] = compare(
    makeReport({ themes, questions: [] }, [], [], backwards),
    first,
  ).themes;
  expect([planning, ...planning.statements, kindness].map((one) => one.first?.others)).toEqual([
    undefined,
    2,
    undefined,
    2,
  ]);
});
