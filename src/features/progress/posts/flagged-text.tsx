import { Fragment, type ReactNode } from 'react';
import { flagsIn } from '#domain/progress/posts/flags.ts';

export function FlaggedText({ text }: { text: string }): ReactNode {
  const flags = flagsIn(text);
  const ends = [0, ...flags.map((flag) => flag.start + flag.text.length)];
  return (
    <p className="rounded-control bg-wash p-4 wrap-anywhere whitespace-pre-wrap">
      {flags.map((flag, index) => (
        <Fragment key={flag.start}>
          {text.slice(ends[index], flag.start)}
          <mark className="bg-transparent font-semibold text-caution underline decoration-dotted underline-offset-4">
            {flag.text}
          </mark>
        </Fragment>
      ))}
      {text.slice(ends.at(-1))}
    </p>
  );
}
