import { availableParallelism, cpus, loadavg } from 'node:os';
import { benchBuild } from '../bench/build.ts';
import { benchContent } from '../bench/content.ts';
import { benchEmail } from '../bench/email.ts';
import { benchFunction } from '../bench/function.ts';
import { benchMoveIn } from '../bench/move-in.ts';
import { benchPages } from '../bench/pages.ts';
import { benchPublish } from '../bench/publish.ts';
import { benchScale } from '../bench/scale.ts';
import { benchScreens } from '../bench/screens.ts';
import { benchVisits } from '../bench/visits.ts';
import { SetupError } from '../setup-error.ts';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  pages: benchPages,
  screens: benchScreens,
  visits: benchVisits,
  function: benchFunction,
  build: benchBuild,
  publish: benchPublish,
  'move-in': benchMoveIn,
  scale: benchScale,
  email: benchEmail,
  content: benchContent,
};

/** Runs those that are named, or all. It reports times and asserts none, since they depend on the machine. */
export async function run(names: string[]): Promise<void> {
  const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
  if (unknown)
    throw new SetupError(
      `"${unknown}" is not a benchmark. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
    );
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  for (const name of names.length > 0 ? names : Object.keys(BENCHMARKS)) {
    console.log(`\n== ${name}`);
    await BENCHMARKS[name]?.();
    console.log(`Load average ${loadavg()[0]?.toFixed(1)}`);
  }
}
