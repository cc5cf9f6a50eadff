const figuresIn = (text) => text.match(/\d+(?:[,.]\d+)*/g) ?? [];
const pageOf = ({ href }) => href.replace(/[?#].*/, '');

/** A question that is shown with its days or its subject begins with its label's words. */
function labelOf(wording, labels) {
  return [...labels.keys()]
    .filter(
      (label) => wording === label || (label.endsWith('?') && wording.startsWith(`${label.slice(0, -1)} `)),
    )
    .sort((a, b) => Number(b === wording) - Number(a === wording) || b.length - a.length)[0];
}

/**
 * A model does not say which question it answers, so this is rough. It is right if it links where a labelled answer
 * does, and shares a figure with that answer where both have some. Otherwise it is wrong if it states a figure.
 */
function judgeRoughly(reply, { ask, answers }, labels) {
  const stated = figuresIn(reply.text).filter((figure) => !figuresIn(ask).includes(figure));
  const agrees = ({ text, links }) =>
    links.some((link) => reply.links.map(pageOf).includes(pageOf(link))) &&
    (stated.length === 0 ||
      figuresIn(text).length === 0 ||
      stated.some((figure) => figuresIn(text).includes(figure)));
  if (answers.some((label) => agrees(labels.get(label)))) return 'right';
  return stated.length > 0 ? 'wrong' : 'unsure';
}

function outright(reply, one, labels) {
  if (reply.answering) return one.answers.includes(labelOf(reply.answering, labels)) ? 'right' : 'wrong';
  return reply.engine === 'model' ? judgeRoughly(reply, one, labels) : 'unsure';
}

/** Asks in a new conversation. If a labelled answer is offered, it taps that button and checks what comes back. */
export async function judge({ labels, open }, one) {
  const say = open();
  const reply = await say(one.ask);
  const verdict = outright(reply, one, labels);
  const button = reply.suggestions.find((wording) => one.answers.includes(labelOf(wording, labels)));
  if (verdict !== 'unsure' || !button) return { ...one, reply, verdict };
  const tapped = outright(await say(button), one, labels);
  return { ...one, reply, verdict: tapped === 'right' ? 'one tap away' : tapped };
}
