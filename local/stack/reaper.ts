// Ends the services if their supervisor is killed before it can. It reads "+PID" and "-PID" lines,
// and the system closes that pipe however the supervisor dies.
import { createInterface } from 'node:readline';

const groups = new Set<number>();
for await (const line of createInterface(process.stdin)) {
  if (line.startsWith('+')) groups.add(Number(line.slice(1)));
  else groups.delete(Number(line.slice(1)));
}
for (const group of groups) {
  try {
    process.kill(-group, 'SIGKILL');
  } catch {
    // It had already gone.
  }
}
