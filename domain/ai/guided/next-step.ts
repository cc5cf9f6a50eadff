import { clip, present } from '../ai-coach/phrases.ts';
import type { Turn } from '../assistant/conversation.ts';
import { commandIn } from './commands.ts';
import type { Records, Script } from './script.ts';

const PREFACE = 'I ask, you answer, and we end with an action. Whatever you write is taken as your answer.';
const RECAP_LINE = 400;
const ACTION_LINE = 300;

type Said = Pick<Turn, 'question' | 'meant' | 'guide'>;

export interface Step {
  guide: NonNullable<Turn['guide']>;
  answering: string;
  text: string;
  preface?: string;
  /** To be set after the text, so that a small window shows the question. */
  shows?: Records;
  /** What they chose to do, once it is over. */
  action?: string;
}

function recapOf(said: Said[]): string | false {
  const answers = new Map(
    said.flatMap(({ guide, question, meant }) =>
      guide?.answers ? [[guide.answers, meant ?? question]] : [],
    ),
  );
  const lines = [...answers].map(([label, answer]) => `• ${label}: ${clip(answer, RECAP_LINE)}`);
  return lines.length > 0 && `What you have said:\n${lines.join('\n')}`;
}

/** What follows a message. `soFar` are this conversation's turns, and none when it is starting. */
export function nextStep(script: Script, soFar: Said[], message: string): Step {
  const { id, question, steps } = script;
  const asked = soFar.at(-1)?.guide?.asks ?? -1;
  const command = soFar.length > 0 ? commandIn(message) : undefined;
  const over = { guide: { id, asks: null }, answering: question };
  if (command === 'Stop' || (asked >= steps.length && command === 'Skip'))
    return { ...over, text: 'We will leave it there. What you wrote stays in this conversation.' };
  if (asked >= steps.length && !command)
    return {
      ...over,
      text: 'Check the words and the date, and it goes into your day.',
      action: clip(message, ACTION_LINE),
    };

  const label = command ? undefined : steps[asked]?.recap;
  const asks = command === 'Start again' ? 0 : Math.max(0, asked + (command === 'Back' ? -1 : 1));
  const guide = { id, asks: Math.min(asks, steps.length), ...(label && { answers: label }) };
  const step = steps[guide.asks];
  const recap = !step && recapOf([...soFar, { question: message, guide }]);
  return {
    guide,
    answering: `${question} · ${guide.asks + 1} of ${steps.length + 1}`,
    text: present([step?.ask ?? script.action, recap]).join('\n\n'),
    shows: step?.shows,
    preface: soFar.length === 0 ? PREFACE : undefined,
  };
}
