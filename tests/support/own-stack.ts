import { spawn } from 'node:child_process';
import { once } from 'node:events';

/** Runs `npm start` as a person would. `ready` settles when it says so, and `ended` gives its exit code and output. */
export function npmStart(env, ...args) {
  const child = spawn('npm', ['start', '--silent', '--', ...args], {
    env: { ...process.env, ...env },
    detached: true,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const ready = Promise.withResolvers();
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (chunk) => {
      output += chunk;
      if (output.includes('Ctrl-C saves')) ready.resolve(output);
    });
  }
  const ended = once(child, 'close').then(([code]) => ({ code, output }));
  ended.then(() => ready.reject(new Error(`npm start ended:\n${output}`)));
  ready.promise.catch(() => undefined);

  /** A terminal sends Ctrl-C to the whole process group. */
  function pressCtrlC() {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, 'SIGINT');
    return ended;
  }
  return { ready: ready.promise, ended, pressCtrlC, terminate: () => (child.kill('SIGTERM'), ended) };
}
