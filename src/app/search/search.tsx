import { SearchIcon } from 'lucide-react';
import { Suspense, useEffect, useState, type ComponentType, type KeyboardEvent, type ReactNode } from 'react';
import { ErrorBoundary } from '#features/consoles/system-status/error-boundary.tsx';
import { Dialog } from '#ui/dialog.tsx';

export interface ResultsProps {
  typed: string;
}

/** The results are plain links. The arrows move between them, and typing goes back to the box. */
function steer(event: KeyboardEvent<HTMLElement>): void {
  const stops = [...event.currentTarget.querySelectorAll<HTMLElement>('input, a')];
  const at = stops.indexOf(event.target as HTMLElement);
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (event.nativeEvent.isComposing) return;
  if (step) stops.at((at + step) % stops.length)?.focus();
  else if (event.key === 'Enter' && at === 0) stops[1]?.click();
  else return void (/^(.|Backspace)$/.test(event.key) && stops[0]?.focus());
  event.preventDefault();
}

/** The box is here, so that nothing typed is lost while the code for the results loads. */
export function Search({ Results }: { Results: ComponentType<ResultsProps> }): ReactNode {
  const [typed, setTyped] = useState<string>();
  useEffect(() => {
    function open(event: globalThis.KeyboardEvent): void {
      if (!(event.ctrlKey || event.metaKey) || event.code !== 'KeyK') return;
      event.preventDefault();
      setTyped((before) => before ?? '');
    }
    const close = (): void => setTyped(undefined);
    addEventListener('keydown', open);
    addEventListener('popstate', close);
    return () => {
      removeEventListener('keydown', open);
      removeEventListener('popstate', close);
    };
  }, []);

  return (
    <>
      <button
        type="button"
        aria-label="Search"
        aria-keyshortcuts="Control+K Meta+K"
        onClick={() => setTyped('')}
        className="tool lg:border-line lg:bg-paper lg:text-muted lg:after:ml-auto lg:after:text-xs lg:after:content-['Ctrl_K']"
      >
        <SearchIcon size={20} /> <span className="max-lg:hidden">Search</span>
      </button>
      <Dialog title="Search" open={typed !== undefined} onClose={() => setTyped(undefined)} isAtTop>
        {typed !== undefined && (
          <div role="search" onKeyDown={steer}>
            <input
              // The dialog gives focus to whatever has this attribute, which React never sets.
              ref={(box) => box?.setAttribute('autofocus', '')}
              aria-label="What are you looking for?"
              placeholder="What are you looking for?"
              enterKeyHint="go"
              autoComplete="off"
              maxLength={200}
              value={typed}
              onChange={({ target }) => setTyped(target.value)}
              className="min-h-12 w-full rounded-control border border-edge px-3.5 outline-offset-0 placeholder:text-muted"
            />
            <ErrorBoundary>
              <Suspense>
                <Results typed={typed.trim()} />
              </Suspense>
            </ErrorBoundary>
          </div>
        )}
      </Dialog>
    </>
  );
}
