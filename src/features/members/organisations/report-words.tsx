import type { ReactNode } from 'react';
import { Facts } from '#ui/facts.tsx';

export function ReportWords({
  title,
  goals,
  progress,
}: Record<'title' | 'goals' | 'progress', string>): ReactNode {
  return (
    <div className="grid gap-2 border-l-2 pl-4 whitespace-pre-line">
      <p className="font-semibold">{title}</p>
      <Facts facts={{ Goals: goals, Progress: progress }} />
    </div>
  );
}
