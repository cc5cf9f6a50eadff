import * as fc from 'fast-check';
import { MINUTE } from '#domain/time/durations.ts';
import { businessSteps, staffSteps } from './business-steps.ts';
import { companySteps, seatSteps, seatsAndBooksAddUp } from './company-steps.ts';
import { engagementSteps } from './engagement-steps.ts';
import { feedbackSteps } from './feedback-steps.ts';
import { watch } from './invariants.ts';
import { memberSteps } from './member-steps.ts';
import { commissionAndCodesAddUp, pauseAndPartnerSteps, referralSteps } from './partner-steps.ts';
import { purchasesAddUp, purchaseSteps } from './purchase-steps.ts';
import { sessionsAddUp, sessionSteps } from './session-steps.ts';
import { signingSteps } from './signing-steps.ts';
import { forgetEverything } from './stored.ts';
import { newTown, PEOPLE } from './town.ts';
import { proveAddress, signUp, visitorSteps } from './visitor-steps.ts';

/** Somebody who needs an account for a step signs up first, and usually proves their address. */
function withAccount(step) {
  return async (town, person, choice) => {
    if (!person.account) {
      await signUp(town, person);
      if (choice % 5 > 0) await proveAddress(town, person);
    }
    await step(town, person, choice);
  };
}

const needingAccounts = Object.entries({
  ...memberSteps,
  ...sessionSteps,
  ...seatSteps,
  ...engagementSteps,
  ...feedbackSteps,
  ...signingSteps,
  ...staffSteps,
  ...pauseAndPartnerSteps,
}).map(([name, step]) => [name, withAccount(step)]);
const STEPS = {
  ...visitorSteps,
  ...Object.fromEntries(needingAccounts),
  ...businessSteps,
  ...companySteps,
  ...referralSteps,
  ...purchaseSteps,
};

/** The faults are where a change of state meets what is stored, so these come up more often. */
const OFTEN = [
  'changesAddress',
  'isErased',
  'getsAnotherCoach',
  'sharesOrTakesBack',
  'pays',
  'buysAnOffer',
  'timePasses',
];

/** What can move a credit. */
export const CREDIT_STEPS = [...Object.keys(sessionSteps), 'getsAnotherCoach', 'isErased', 'timePasses'];

/** What can move a commission or a code. */
export const PARTNER_STEPS = [
  ...Object.keys({ ...pauseAndPartnerSteps, ...referralSteps, ...purchaseSteps }),
  'buysThroughALink',
  'isErased',
  'timePasses',
];

/** What can move a company's seat, session or money. */
export const SEAT_STEPS = [
  ...Object.keys({ ...seatSteps, ...companySteps }),
  'takesASeatAndBooksTwiceAtOnce',
  'cancelsOrMovesASession',
  'isMarkedOrCalledOff',
  'changesAddress',
  'isErased',
  'timePasses',
];

export function stepsFrom(seed, length, among = [...Object.keys(STEPS), ...OFTEN]) {
  const step = fc.record({ person: fc.nat(PEOPLE - 1), does: fc.constantFrom(...among), choice: fc.nat(59) });
  return fc.sample(step, { seed, numRuns: length, unbiased: true });
}

/** Gives the step at which something went wrong, and what, or nothing if all was well. */
async function live(steps) {
  const town = await newTown();
  const check = watch(town);
  try {
    for (const [index, { person, does, choice }] of steps.entries()) {
      try {
        await STEPS[does](town, town.people[person], choice);
        await town.world.settle();
        while (town.world.stripe.state.events.length > 0) await town.world.settle();
        await check();
        await purchasesAddUp(town);
        await sessionsAddUp(town);
        await seatsAndBooksAddUp(town);
        await commissionAndCodesAddUp(town);
      } catch (error) {
        return { index, error };
      }
      town.world.clock.advance(1000);
    }
  } finally {
    await forgetEverything(town.world);
  }
}

/** If it fails, it throws with the seed and the fewest steps that it can find which still do. */
export async function liveThrough(seed, steps) {
  const failure = await live(steps);
  if (!failure) return;
  let shortest = { ...failure, steps: steps.slice(0, failure.index + 1) };
  const giveUpAt = Date.now() + Number(process.env.SHRINK_MINUTES ?? 5) * MINUTE;
  for (let size = Math.ceil(shortest.steps.length / 2); size >= 1; size = Math.floor(size / 2)) {
    for (let end = shortest.steps.length - 1; end > 0 && Date.now() < giveUpAt; end -= size) {
      const fewer = shortest.steps.toSpliced(Math.max(0, end - size), Math.min(size, end));
      const again = await live(fewer);
      if (again) shortest = { ...again, steps: fewer.slice(0, again.index + 1) };
    }
  }
  const story = shortest.steps.map(({ person, does, choice }) => `  person ${person} ${does} (${choice})`);
  throw new Error([`Seed ${seed} fails after:`, ...story].join('\n'), { cause: shortest.error });
}
