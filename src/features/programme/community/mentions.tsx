import { useState, type SyntheticEvent, type ReactNode } from 'react';
import { Button } from '#ui/button.tsx';

const BEING_TYPED = /(?<![\p{L}\p{N}])@([^@\n]{0,30})$/u;
const OFFERED = 4;

/** Offers names while an @ is being typed in the field inside it. */
export function Mentions({ names, children }: { names: string[]; children: ReactNode }): ReactNode {
  const [typing, setTyping] = useState<{ box: HTMLTextAreaElement; start: string }>();

  function watch({ target }: SyntheticEvent): void {
    const box = target as HTMLTextAreaElement;
    const start = BEING_TYPED.exec(box.value.slice(0, box.selectionEnd))?.[1];
    setTyping(start === undefined ? undefined : { box, start });
  }

  function complete(name: string): void {
    if (!typing) return;
    const { box, start } = typing;
    box.focus();
    box.setRangeText(`${name} `, box.selectionEnd - start.length, box.selectionEnd, 'end');
    box.dispatchEvent(new Event('input', { bubbles: true }));
  }

  const offered = typing
    ? names.filter((name) => name.toLowerCase().startsWith(typing.start.toLowerCase()))
    : [];
  return (
    <div onInput={watch} className="grid gap-2">
      {children}
      {offered.length > 0 && (
        <div role="group" aria-label="People to mention" className="flex flex-wrap gap-1.5">
          {offered.slice(0, OFFERED).map((name) => (
            <Button key={name} variant="secondary" size="chip" onClick={() => complete(name)}>
              @{name}
            </Button>
          ))}
        </div>
      )}
    </div>
  );
}
