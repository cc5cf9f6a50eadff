import { availableParallelism, cpus, loadavg } from 'node:os';
import { benchBuild } from '../bench/build.ts';
import { benchPages } from '../bench/pages.ts';
import { SetupError } from '../setup-error.ts';

const BENCHMARKS: Record<string, () => Promise<void>> = { pages: benchPages, build: benchBuild };

/** Reports figures and asserts none, since they depend on the machine. */
export async function run([name = 'pages']: string[]): Promise<void> {
  const benchmark = BENCHMARKS[name];
  if (!benchmark)
    throw new SetupError(`"${name}" is not a benchmark. Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`);
  await benchmark();
  const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}`;
  console.log(`Node ${process.version}, ${machine}, load average ${loadavg()[0]?.toFixed(1)}`);
}
