import { parseConfig } from '#platform/config.ts';
import { connectStripe } from '#providers/stripe/connection.ts';
import { setUpStripe } from '#providers/stripe/set-up.ts';
import { compileCatalogue } from '#tooling/content/compile-catalogue.ts';
import { PRODUCTION_SETTINGS, readDotEnv } from '../settings.ts';
import { SetupError } from '../setup-error.ts';

/** Makes the Stripe account in `.env`, or with `--production` the live site's, match `content/plans.yaml`. */
export async function run(args: string[]): Promise<void> {
  const file = args.includes('--production') ? PRODUCTION_SETTINGS : '.env';
  const { pricing } = compileCatalogue({ samples: false });
  const stripe = connectStripe(parseConfig(readDotEnv(file)));
  if (stripe.mode === 'off') {
    throw new SetupError(`Put STRIPE_SECRET_KEY in ${file} first. The local stand-in needs no setting up.`);
  }
  console.log(`Setting up Stripe in ${stripe.mode} mode`);
  const report = await setUpStripe(stripe, pricing).catch((error: Error) => {
    throw new SetupError(`Stripe was not fully set up, and it is safe to run this again. ${error.message}`);
  });
  console.log(`${report.join('\n')}\nExisting subscribers keep the price that they have.`);
}
