import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { usualIn } from './countries.js';

/** @typedef {import('./answers.js').Answers} Answers */

const root = join(dirname(fileURLToPath(import.meta.url)), '../..');

/** The working material of the example business, which names no brand and makes no claim. */
const BORROWED = [
  'agreements',
  'ai-coach.yaml',
  'assessments',
  'brand-strategy.yaml',
  'engagements.yaml',
  'forms.yaml',
  'journal.yaml',
  'legal',
  'practice',
  'three-sixty.yaml',
];

/** A line of an engagement's template that names one of the example's own offers or lessons. */
const OF_THE_EXAMPLE = /^ +(nextOffer:|- \{ kind: lesson,).*\n/gm;

const VISITORS = `visitors:
  greeting: Ask me about anything that {brand} has published.
  starters: []
`;

/** JSON's quoting is also YAML's. */
const quoted = JSON.stringify;

/** One whose price is agreed comes last. @param {import('./answers.js').Plan} plan */
function monthlyCost({ price, yearlyPrice }) {
  return Number(price ?? (yearlyPrice ? Number(yearlyPrice) / 12 : Number.MAX_VALUE));
}

/** @param {Answers} answers */
function plansYaml(answers) {
  const plans = answers.plans.toSorted((a, b) => monthlyCost(a) - monthlyCost(b));
  const entries = plans.map(({ id, name, price, yearlyPrice }, index) => {
    // Each plan has all of the one below it.
    const sessions = plans.slice(0, index + 1).findLast((plan) => plan.sessions > 0)?.sessions ?? 0;
    const below = plans[index - 1];
    const sessionLine =
      sessions > 0 && `${sessions} private coaching session${sessions > 1 ? 's' : ''} a month`;
    const basics = [
      'A short practice each day',
      'A private journal',
      'Goals against your own baseline',
      'Messages with your coach',
    ];
    const features =
      below && sessions >= below.sessions
        ? [`Everything in {${below.id}.name}`, sessionLine, 'Every course as it is added']
        : [sessionLine, ...basics];
    const alone = below ? 'The daily practice, and every course.' : 'The daily practice, at your own pace.';
    return [
      `  - id: ${id} # Members hold this, so keep it once you are live.`,
      `    name: ${quoted(name)}`,
      `    description: ${sessions > 0 ? 'The daily practice, and regular time with your coach.' : alone}`,
      price && `    price: ${price}`,
      yearlyPrice && `    yearlyPrice: ${yearlyPrice}`,
      `    coachingSessions: ${sessions}`,
      below && `    includes: ${below.id}`,
      `    benefits: [${below ? 'premiumCourses' : 'coreCourse, brandTools'}]`,
      '    keyFeatures:',
      ...features.map((line) => line && `      - ${line}`),
    ];
  });
  return entries.map((lines) => lines.filter(Boolean).join('\n')).join('\n\n');
}

/** Bands round the dearest plan, in round figures. @param {Answers} answers */
function budgetLimits({ plans }) {
  const dearest = Math.max(20, ...plans.map(monthlyCost).filter((cost) => cost < Number.MAX_VALUE));
  return [0.3, 1.4, 3].map((times) => Number((dearest * times).toPrecision(1)));
}

/** @param {string} text @param {string} country */
function inTheirSpelling(text, country) {
  /** @type {{ countries: string[], words: Record<string, string> }} */
  const { countries, words } = JSON.parse(readFileSync(join(root, 'domain/place/american.json'), 'utf8'));
  if (!countries.includes(country)) return text;
  // Lists of synonyms need the words of both.
  const [prose = '', ...lists] = text.split(/(?=^subjects:)/m);
  const american = prose.replace(
    new RegExp(`(?<!<<)\\b(${Object.keys(words).join('|')})\\b`, 'gi'),
    (word) => {
      const theirs = words[word.toLowerCase()] ?? word;
      return /^[A-Z]/.test(word) ? theirs.charAt(0).toUpperCase() + theirs.slice(1) : theirs;
    },
  );
  return american + lists.join('');
}

/** Each file at or under this path, with its text. @param {string} folder @param {string} name @returns {[string, string][]} */
function filesAt(folder, name) {
  const path = join(folder, name);
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory()
    ? readdirSync(path).flatMap((child) => filesAt(folder, join(name, child)))
    : [[name, readFileSync(path, 'utf8')]];
}

/**
 * Writes a small, whole site for these answers into `target`.
 * @param {string} target
 * @param {Answers} answers
 * @param {{ example?: string, today?: string }} [from]
 */
export function writeContent(
  target,
  answers,
  { example = join(root, 'content'), today = new Date().toISOString().slice(0, 10) } = {},
) {
  const { name, country, currency, timeZone, colour } = answers;
  const { law, region } = usualIn(country);
  const chat = filesAt(example, 'chat.yaml')[0]?.[1] ?? '';
  /** @type {Record<string, string>} */
  const blanks = {
    ...{
      name: quoted(name),
      colour: quoted(colour),
      law: quoted(law),
      locale: `en-${country}`,
      currency,
      timeZone,
      region,
    },
    plans: plansYaml(answers),
    budgets: `[${budgetLimits(answers).join(', ')}]`,
    synonyms: /^(#.*\n)?synonyms:\n( .*\n)*/m.exec(chat)?.[0].trim() ?? 'synonyms: []',
  };
  const borrowed = BORROWED.flatMap((path) => filesAt(example, path)).map(([file, text]) => [
    file,
    text
      .replace(/^updated: .*/m, `updated: ${today}`)
      .replace(OF_THE_EXAMPLE, '')
      .replace(/^visitors:\n( .*\n)*/m, VISITORS),
  ]);
  for (const [file = '', text = ''] of [...borrowed, ...filesAt(join(root, 'local/starter/content'), '.')]) {
    mkdirSync(dirname(join(target, file)), { recursive: true });
    writeFileSync(
      join(target, file),
      inTheirSpelling(text, country).replace(/<<(\w+)>>/g, (_, blank) => blanks[blank] ?? ''),
    );
  }
}
