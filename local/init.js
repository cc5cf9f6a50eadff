#!/usr/bin/env node
// `kokoro init DIR`. It runs from under node_modules, where Node will not run TypeScript, so it is plain
// JavaScript with no dependencies.
import { cpSync, existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { ask } from './init/ask.js';
import { writeContent } from './init/write-content.js';
import { STARTER_FILES } from './starter-files.js';

const source = join(dirname(fileURLToPath(import.meta.url)), '..');

const USAGE = `Run: kokoro init DIR
It makes a new site in DIR, and asks for whatever these do not give. Put quotes round anything that has spaces.
  --name "Lakeshore Coaching"  --country US  --time-zone Chicago  --currency USD  --colour teal
  --plan "Foundations: 150"  --plan "Executive: 1500 a month, 2 sessions"
With --example, it asks nothing, and gives the whole example business instead.`;

const text = /** @type {const} */ ({ type: 'string' });
const OPTIONS = /** @type {const} */ ({
  name: text,
  country: text,
  'time-zone': text,
  currency: text,
  colour: text,
  color: text,
  plan: { ...text, multiple: true },
  example: { type: 'boolean' },
});

/** @param {string} message @returns {never} */
function fail(message) {
  console.error(message);
  process.exit(1);
}

function readArguments() {
  try {
    return parseArgs({ options: OPTIONS, allowPositionals: true });
  } catch (error) {
    const isCryForHelp = process.argv.some((argument) => ['-h', '--help'].includes(argument));
    return fail(isCryForHelp ? USAGE : `${/** @type {Error} */ (error).message.split('. ')[0]}.\n${USAGE}`);
  }
}

const { values: flags, positionals } = readArguments();
const [command, directory, ...extra] = positionals;
if (command !== 'init' || !directory || extra.length > 0) fail(USAGE);

const target = resolve(directory);
const isOccupied =
  existsSync(target) &&
  (!statSync(target).isDirectory() ||
    readdirSync(target).some((name) => !['.git', '.DS_Store'].includes(name)));
if (isOccupied) fail(`${target} is not an empty folder. Choose another, so that nothing is overwritten.`);

const suggestedName = basename(target)
  .replace(/[-_\s]+/g, ' ')
  .replace(/(?<!\S)\p{Ll}/gu, (letter) => letter.toUpperCase());
const answers = flags.example
  ? undefined
  : await ask({ ...flags, colour: flags.colour ?? flags.color }, suggestedName).catch(
      (/** @type {Error} */ error) => fail(error.message),
    );

// npm packs a lockfile only if it is the package's `main`, so package.json names it there and not in `files`.
/** @type {{ files: string[] }} */
const { files } = JSON.parse(readFileSync(join(source, 'package.json'), 'utf8'));
try {
  for (const name of [...files, 'package.json', 'package-lock.json', 'README.md'])
    if (!answers || name !== 'content') cpSync(join(source, name), join(target, name), { recursive: true });
  for (const [name, copy] of Object.entries(STARTER_FILES)) cpSync(join(source, copy), join(target, name));
  if (answers) writeContent(join(target, 'content'), answers);
} catch (error) {
  fail(`The site could not be made in ${target}. ${error instanceof Error ? error.message : ''}`);
}
console.log(`Your site is in ${target}. Go there and run: npm start`);
if (answers)
  console.log(
    'All that is yours is in its content folder. Begin with plans.yaml, founder.yaml and booking.yaml.',
  );
