import { useState, type ReactNode } from 'react';
import { Button } from './button.tsx';
import { useWide } from './use-wide.ts';

interface Props {
  first: number;
  /** The children are `li`s, to be ruled off from each other. */
  isList?: boolean;
  children: ReactNode[];
}

/** The start of a list that can grow long, and a button for the rest. A wide screen starts with twice as many. */
export function Few({ first, isList, children }: Props): ReactNode {
  const [showsAll, setShowsAll] = useState(false);
  const count = useWide() ? 2 * first : first;
  // A button in place of one row would save nothing.
  const hidden = showsAll || children.length === count + 1 ? 0 : children.length - count;
  const shown = hidden > 0 ? children.slice(0, count) : children;
  return (
    <>
      {isList ? shown.length > 0 && <ul className="divide-y">{shown}</ul> : shown}
      {hidden > 0 && (
        <Button
          variant="secondary"
          data-few
          className="col-span-full justify-self-center"
          onClick={() => setShowsAll(true)}
        >
          Show {hidden} more
        </Button>
      )}
    </>
  );
}
