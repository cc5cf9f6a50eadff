import { useStore } from '@nanostores/react';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { initials } from '#domain/text/words.ts';
import { signOutOrAsk } from '#features/members/account/sign-out-dialog.tsx';
import { toggleTheme } from '#lib/preferences.ts';
import { $session } from '#lib/session/session.ts';
import type { Link } from './places.ts';

export function AccountMenu({ links }: { links: Link[] }): ReactNode {
  const session = useStore($session, { ssr: 'initial' });
  const { name = '', email = '' } = session.status === 'signed-in' ? session : {};
  return (
    <>
      <button type="button" popoverTarget="account" className="tool lg:mt-1 lg:gap-2 lg:px-1.5 lg:py-2">
        <span
          aria-hidden
          className="grid size-8 shrink-0 place-items-center rounded-full bg-action text-xs font-semibold text-paper"
        >
          {initials(name || email)}
        </span>
        <span className="min-w-0 text-left leading-tight max-lg:sr-only">
          <span className="block font-semibold">Account</span>{' '}
          <span className="block truncate text-[0.8125rem] text-muted">{name || email}</span>
        </span>
      </button>
      <div
        id="account"
        popover="auto"
        className="inset-auto top-[calc(3.25rem+var(--banner-height,0px))] right-3 w-64 rounded-card border bg-surface p-2 text-ink shadow-lift *:flex *:min-h-11 *:w-full *:items-center *:rounded-control *:px-3 *:not-first:hover:bg-wash lg:inset-auto lg:bottom-20 lg:left-4 lg:w-60"
      >
        <p className="text-sm wrap-anywhere text-muted">{email}</p>
        {[...links, ['Public site', paths.home]].map(([label, href]) => (
          <a key={href} href={href}>
            {label}
          </a>
        ))}
        <button type="button" onClick={toggleTheme}>
          Switch theme
        </button>
        <button type="button" className="font-semibold" onClick={signOutOrAsk}>
          Sign Out
        </button>
      </div>
    </>
  );
}
