import type { ReactNode } from 'react';
import type { Compared } from '#domain/consoles/overview/trend.ts';

interface Props extends Compared<number | null> {
  format: (difference: number) => string;
  lowerIsBetter?: boolean;
}

/** How a figure stands against the period before. */
export function Change({ now, before, format, lowerIsBetter }: Props): ReactNode {
  if (now === null || before === null || now === before) {
    const words = now === null ? 'Nobody to count yet' : before === null ? 'No earlier figure' : 'No change';
    return <span className="text-sm text-muted">{words}</span>;
  }
  const isUp = now > before;
  return (
    <span className={`text-sm font-semibold ${isUp === !lowerIsBetter ? 'text-good' : 'text-bad'}`}>
      {isUp ? 'Up' : 'Down'} {format(Math.abs(now - before))}
    </span>
  );
}
