import { useStore } from '@nanostores/react';
import { ChevronDown, Globe, LogOut, Menu, SunMoon } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { signOutOrAsk } from '#features/members/account/sign-out-dialog.tsx';
import { toggleTheme } from '#lib/preferences.ts';
import { $session } from '#lib/session/session.ts';
import { Dialog } from '#ui/dialog.tsx';
import { Logo } from '#ui/logo.tsx';
import type { Screen } from './screen.ts';

const ROW =
  'flex min-h-11 w-full items-center gap-3 rounded-control border border-transparent px-3 text-[0.9375rem] hover:border-line lg:min-h-9.5 aria-[current=page]:border-line aria-[current=page]:bg-surface aria-[current=page]:font-semibold [&_svg]:size-4.5 [&_svg]:text-muted';
/** Side by side in the sidebar, so that Sign Out fits a laptop's screen. */
const FOOT_ITEM = `${ROW} whitespace-nowrap lg:flex-col lg:gap-0.5 lg:px-0 lg:py-1.5 lg:text-xs`;
const BAR_ITEM =
  'grid min-h-15 flex-1 content-center justify-items-center gap-0.5 border-t-2 border-transparent text-xs font-semibold text-muted -outline-offset-2 aria-[current=page]:border-ink aria-[current=page]:text-ink';

/** In a longer list than `FITS`, these groups start folded, unless the reader is in one, so that the list fits a laptop's screen. */
const FOLDED = ['Progress', 'Studio', 'System'];
const FITS = 12;

interface Props {
  screens: Screen[];
  current: string;
}

interface BarProps extends Props {
  /** Leaves the last fifth of the phone's bar to the assistant's button. */
  sharesBar: boolean;
}

/** A sidebar on a wide screen. On a phone it is a bar within the thumb's reach, with the rest in a menu. */
export function Navigation({ brand, home, ...links }: BarProps & { brand: string; home: string }): ReactNode {
  return (
    <header className="lg:bg-wash">
      <div className="flex flex-col px-4 py-2 sm:px-8 lg:sticky lg:top-0 lg:h-[calc(100dvh-var(--banner-height,0px))] lg:overflow-y-auto lg:p-4">
        <div className="lg:px-2">
          <Logo name={brand} href={home} />
        </div>
        <div className="flex flex-1 flex-col justify-between max-lg:hidden">
          <AllLinks {...links} />
        </div>
      </div>
      <PhoneBar {...links} />
    </header>
  );
}

function AllLinks({ screens, current }: Props): ReactNode {
  const session = useStore($session, { ssr: 'initial' });
  const listed = screens.flatMap(({ path, nav }) => (nav ? [{ path, ...nav }] : []));
  return (
    <>
      <nav aria-label="Main">
        {[...Map.groupBy(listed, ({ group }) => group)].map(([group, items]) => (
          <details
            key={group}
            open={
              listed.length <= FITS || !FOLDED.includes(group) || items.some(({ path }) => path === current)
            }
            className="group mt-2"
          >
            <summary className="flex min-h-11 cursor-pointer list-none items-center justify-between rounded-control px-3 text-[0.8125rem] font-semibold text-muted hover:text-ink lg:min-h-8 [&::-webkit-details-marker]:hidden">
              {group} <ChevronDown size={14} className="transition-transform group-open:rotate-180" />
            </summary>
            {items.map(({ path, label, Icon }) => (
              <a key={path} href={path} aria-current={path === current ? 'page' : undefined} className={ROW}>
                <Icon /> {label}
              </a>
            ))}
          </details>
        ))}
      </nav>
      <div className="mt-5 grid border-t pt-3 lg:mt-3 lg:grid-cols-3">
        <p className="col-span-full mb-1 min-h-5 truncate px-3 text-[0.8125rem] font-semibold text-muted">
          {session.status === 'signed-in' && session.email}
        </p>
        <a href={paths.home} className={FOOT_ITEM}>
          <Globe /> Public site
        </a>
        <button type="button" className={FOOT_ITEM} onClick={toggleTheme}>
          <SunMoon /> Switch theme
        </button>
        <button type="button" className={FOOT_ITEM} onClick={signOutOrAsk}>
          <LogOut /> Sign Out
        </button>
      </div>
    </>
  );
}

function PhoneBar({ screens, current, sharesBar }: BarProps): ReactNode {
  const [menuOpen, setMenuOpen] = useState(false);
  return (
    <div className="lg:hidden">
      <nav
        aria-label="Shortcuts"
        className={`fixed inset-x-0 bottom-0 z-20 flex border-t bg-surface pb-[env(safe-area-inset-bottom)] ${sharesBar ? 'pr-[20%]' : ''}`}
      >
        {screens.map(
          ({ path, nav }) =>
            nav?.onPhoneBar && (
              <a
                key={path}
                href={path}
                aria-current={path === current ? 'page' : undefined}
                className={BAR_ITEM}
              >
                <nav.Icon size={20} /> {nav.label}
              </a>
            ),
        )}
        <button type="button" className={BAR_ITEM} onClick={() => setMenuOpen(true)}>
          <Menu size={20} /> Menu
        </button>
      </nav>
      <Dialog title="Menu" open={menuOpen} onClose={() => setMenuOpen(false)}>
        {menuOpen && <AllLinks screens={screens} current={current} />}
      </Dialog>
    </div>
  );
}
