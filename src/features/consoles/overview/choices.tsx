import type { ReactNode } from 'react';
import { Button } from '#ui/button.tsx';

interface Props<Choice> {
  label: string;
  choices: readonly Choice[];
  chosen: Choice;
  nameOf: (choice: Choice) => string;
  onChoose: (choice: Choice) => void;
}

/** A row of chips, of which one is pressed. With one choice there is nothing to show. */
export function Choices<Choice>({ label, choices, chosen, nameOf, onChoose }: Props<Choice>): ReactNode {
  if (choices.length < 2) return null;
  return (
    <div role="group" aria-label={label} className="flex flex-wrap items-center gap-1.5">
      {choices.map((choice) => (
        <Button
          key={nameOf(choice)}
          variant="secondary"
          size="chip"
          aria-pressed={choice === chosen}
          onClick={() => onChoose(choice)}
        >
          {nameOf(choice)}
        </Button>
      ))}
    </div>
  );
}
