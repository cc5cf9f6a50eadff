import { createInterface } from 'node:readline';
import {
  BadAnswer,
  readColour,
  readCountry,
  readCurrency,
  readName,
  readPlan,
  readTimeZone,
  requireChoosable,
} from './answers.js';
import { countryHere, usualIn } from './countries.js';

const PLANS = `Your plans, one on each line. For example:
  Foundations: 150 a month
  Executive: 1500 a month or 15000 a year, 2 sessions
A price can also be "free" or "by agreement". Leave a line empty to finish.`;

/**
 * Takes each answer from its flag, or else asks for it. With nobody at a terminal, the suggestion stands.
 * @param {{ name?: string, country?: string, currency?: string, 'time-zone'?: string, colour?: string, plan?: string[] }} flags
 * @param {string} suggestedName
 * @returns {Promise<import('./answers.js').Answers>}
 */
export async function ask(flags, suggestedName) {
  const terminal = process.stdin.isTTY
    ? createInterface({ input: process.stdin, output: process.stdout })
    : undefined;
  const lines = terminal?.[Symbol.asyncIterator]();

  /**
   * @template Answer
   * @param {string} prompt
   * @param {string} suggested
   * @param {(written: string) => Answer} read
   * @param {string} [flag]
   * @returns {Promise<Answer>}
   */
  async function answer(prompt, suggested, read, flag) {
    if (flag !== undefined || !terminal || !lines) return read(flag ?? suggested);
    for (;;) {
      terminal.setPrompt(suggested ? `${prompt} [${suggested}]: ` : `${prompt}: `);
      terminal.prompt();
      const line = await lines.next();
      if (line.done) throw new BadAnswer('\nStopped. Nothing was made.');
      try {
        return read(line.value.trim() || suggested);
      } catch (error) {
        if (!(error instanceof BadAnswer)) throw error;
        console.log(error.message);
      }
    }
  }

  try {
    const name = await answer('The name of your business', suggestedName, readName, flags.name);
    const country = await answer('Your country', countryHere(), readCountry, flags.country);
    const usual = usualIn(country);
    const timeZone = await answer('Your time zone', usual.timeZone ?? '', readTimeZone, flags['time-zone']);
    const currency = await answer('Your currency', usual.currency ?? '', readCurrency, flags.currency);
    const colour = await answer(
      'Your main colour, by name or like #0F6B6B',
      'teal',
      readColour,
      flags.colour,
    );

    /** @type {import('./answers.js').Plan[]} */
    const plans = [];
    const add = (/** @type {string} */ written) =>
      written ? plans.push(readPlan(written, currency, plans)) : requireChoosable(plans);
    if (flags.plan || !terminal)
      for (const written of [...(flags.plan ?? ['Membership: 100']), '']) add(written);
    else {
      console.log(PLANS);
      while (await answer(`Plan ${plans.length + 1}`, '', add));
    }
    return { name, country, timeZone, currency, colour, plans };
  } finally {
    terminal?.close();
  }
}
