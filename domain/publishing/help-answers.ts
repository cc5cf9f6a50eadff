import { sameWords } from '#domain/text/words.ts';
import { editYaml, fieldOf, readYaml, type Path } from './edit-yaml.ts';

/** An entry of `help.yaml` or `chat.yaml`, with its `{facts}` and conditions as they are written. */
export interface WrittenAnswer {
  path: Path;
  question: string;
  answer: string;
  alsoAsked: string[];
}

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export function topicsIn(helpText: string): string[] {
  return listOf(readYaml(helpText)?.value).map((topic) => textOf(fieldOf(topic, 'title')));
}

/** A draft may be half written, so whatever is not an answer yet is passed over. */
export function answersIn(text: string): WrittenAnswer[] {
  const values = readYaml(text)?.value;
  const lists: [Path, unknown][] = Array.isArray(values)
    ? values.map((topic, place) => [[place, 'questions'], fieldOf(topic, 'questions')])
    : [[['answers'], fieldOf(values, 'answers')]];
  return lists
    .flatMap(([path, list]) =>
      listOf(list).map((entry, place) => ({
        path: [...path, place],
        question: textOf(fieldOf(entry, 'question')),
        answer: textOf(fieldOf(entry, 'answer')),
        alsoAsked: listOf(fieldOf(entry, 'alsoAsked')).map(textOf),
      })),
    )
    .filter(({ question }) => question);
}

export function withWording(
  text: string,
  { path, question, alsoAsked }: WrittenAnswer,
  wording: string,
): string {
  if ([question, ...alsoAsked].some((known) => sameWords(known, wording))) return text;
  return alsoAsked.length > 0
    ? editYaml(text, { path: [...path, 'alsoAsked', alsoAsked.length], set: wording })
    : editYaml(text, { path: [...path, 'alsoAsked'], set: [wording], after: ['question'] });
}

/** At the end of the topic with this title, which is begun if there is none. */
export function withAnswer(
  helpText: string,
  title: string,
  entry: { question: string; answer: string },
): string {
  const topics = listOf(readYaml(helpText)?.value);
  const place = topicsIn(helpText).indexOf(title);
  return place < 0
    ? editYaml(helpText, { path: [topics.length], set: { title, questions: [entry] } })
    : editYaml(helpText, {
        path: [place, 'questions', listOf(fieldOf(topics[place], 'questions')).length],
        set: entry,
      });
}
