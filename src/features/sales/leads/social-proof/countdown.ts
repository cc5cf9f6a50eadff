import { plural } from '#domain/text/counts.ts';

/** Such as "2 days, 03:04:05". */
function timeLeft(milliseconds: number): string {
  const days = Math.floor(milliseconds / 86_400_000);
  const clock = new Date(milliseconds).toISOString().slice(11, 19);
  return days > 0 ? `${plural(days, 'day')}, ${clock}` : clock;
}

/** Counts down to the moment in its `<time>`, and then goes for good. */
export function countDown(block: HTMLElement): void {
  const time = block.querySelector('time');
  if (!time) return;
  const timer = setInterval(tick, 1000);
  function tick(): void {
    const left = Date.parse(time?.dateTime ?? '') - Date.now();
    block.hidden = left <= 0;
    if (left <= 0) clearInterval(timer);
    else if (time) time.textContent = timeLeft(left);
  }
  tick();
}
