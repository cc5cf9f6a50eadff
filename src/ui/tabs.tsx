import { Suspense, useId, type KeyboardEvent, type ReactNode } from 'react';

interface Props<Id extends string> {
  label: string;
  tabs: { id: Id; label: ReactNode; panel: ReactNode }[];
  /** Left out, all are shown. */
  only?: Id[];
  selected: Id;
  onSelect: (id: Id) => void;
}

/** Every panel stays mounted, so text typed in one survives a look at another. One may be `lazy`. */
export function Tabs<Id extends string>({
  label,
  tabs: all,
  only,
  selected,
  onSelect,
}: Props<Id>): ReactNode {
  const tabs = all.filter(({ id }) => only?.includes(id) ?? true);
  const prefix = useId();

  function moveByKey(event: KeyboardEvent, index: number): void {
    const targets: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    document.getElementById(`${prefix}-${tab.id}`)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} className="mb-6 flex flex-wrap gap-1 rounded-xl bg-wash p-1">
        {tabs.map((tab, index) => (
          <button
            key={tab.id}
            type="button"
            role="tab"
            id={`${prefix}-${tab.id}`}
            aria-selected={tab.id === selected}
            aria-controls={`${prefix}-${tab.id}-panel`}
            tabIndex={tab.id === selected ? 0 : -1}
            onClick={() => onSelect(tab.id)}
            onKeyDown={(event) => moveByKey(event, index)}
            className="min-h-10 flex-auto rounded-lg border border-transparent px-1 text-sm font-semibold whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:border-line aria-selected:bg-surface aria-selected:text-ink sm:flex-1 sm:px-2 sm:text-[0.9375rem]"
          >
            {tab.label}
          </button>
        ))}
      </div>
      {tabs.map(({ id, panel }) => (
        <div
          key={id}
          role="tabpanel"
          id={`${prefix}-${id}-panel`}
          aria-labelledby={`${prefix}-${id}`}
          hidden={id !== selected}
        >
          <Suspense fallback={<div aria-busy className="h-64 rounded-card bg-wash" />}>{panel}</Suspense>
        </div>
      ))}
    </>
  );
}
