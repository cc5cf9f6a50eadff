const VERDICTS = ['right', 'one tap away', 'unsure', 'wrong'];

export const print = (...lines) => process.stdout.write(`${lines.join('\n')}\n`);

const count = (all, holds) => all.filter(holds).length;
const inHundred = (part, whole) => `${part} of ${whole} (${whole && ((100 * part) / whole).toFixed(1)}%)`;

export function enginesOf(replies) {
  const reasons = Object.entries(
    Object.groupBy(
      replies.filter(({ fallback }) => fallback),
      ({ fallback }) => fallback,
    ),
  );
  const fellBack = reasons.map(([reason, some]) => `${some.length} ${reason}`).join(', ') || '0';
  const byModel = count(replies, ({ engine }) => engine === 'model');
  return `  Answered by the model: ${byModel}. By the built-in coach: ${replies.length - byModel}. Fell back: ${fellBack}.`;
}

export function report(name, marks, showsMisses) {
  const [answerable, others] = [true, false].map((has) =>
    marks.filter(({ answers }) => answers.length > 0 === has),
  );
  const row = (title, cells) =>
    `  ${title.padEnd(14)}${cells.map((cell) => String(cell).padStart(14)).join('')}`;
  const tally = (some) => [
    some.length,
    ...VERDICTS.map((wanted) => count(some, ({ verdict }) => verdict === wanted)),
  ];
  const isReached = ({ verdict }) => ['right', 'one tap away'].includes(verdict);
  const rough = count(marks, ({ reply }) => reply.engine === 'model' && !reply.answering);
  print(
    `\n${name}`,
    row('', ['asked', ...VERDICTS]),
    row('With an answer', tally(answerable)),
    row('With none', tally(others)),
    `  Right or one tap away: ${inHundred(count(answerable, isReached), answerable.length)}. The aim is 85%.`,
    `  Wrong: ${inHundred(
      count(marks, ({ verdict }) => verdict === 'wrong'),
      marks.length,
    )}. The aim is at most 1%.`,
    enginesOf(marks.map(({ reply }) => reply)),
  );
  const cared = count(marks, ({ reply }) => reply.concern);
  if (cared > 0) print(`  ${cared} of the unsure were taken for danger or a medical question.`);
  if (rough > 0)
    print(`  ${rough} of the model’s answers were judged by their links and figures alone, which is rough.`);
  if (!showsMisses) return;
  for (const { ask, answers, reply, verdict } of marks)
    if (verdict === 'wrong' || (verdict === 'unsure' && answers.length > 0))
      print(
        `\n  ${verdict}: ${ask}`,
        `    wanted: ${answers.join(' | ') || 'no answer'}`,
        `    got: ${reply.answering ?? (reply.concern && 'a pointer to help') ?? (reply.suggestions.join(' | ') || reply.text.slice(0, 200))}`,
      );
}
