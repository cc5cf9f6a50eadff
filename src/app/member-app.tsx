import { lazy, useEffect, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Launcher } from '#features/ai/assistant/launcher.tsx';
import { InboxLink } from '#features/members/inbox/inbox-link.tsx';
import { MEMBER_MENU } from './member-menu.ts';
import { MEMBER_SCREENS } from './member-screens.ts';
import type { Menu } from './navigation/places.ts';
import { Shell, type AppProps } from './shell.tsx';
import { workOffline } from './work-offline.ts';

const MemberResults = lazy(() => import('./search/member-results.tsx'));

const OPEN = {
  menu: MEMBER_MENU,
  Results: MemberResults,
  tools: (
    <>
      <Launcher />
      <InboxLink />
    </>
  ),
};

const WAYS_IN: Menu['account'] = [
  ['Settings', paths.settings],
  ['Today', paths.dashboard],
];

/** Screens for somebody who may have no use for the rest of the app. */
const BARE: Record<string, Menu['account']> = {
  [paths.suspended]: [],
  [paths.partner]: WAYS_IN,
  [paths.sponsor]: WAYS_IN,
};

export function MemberApp(props: AppProps): ReactNode {
  useEffect(workOffline, []);
  const account = BARE[props.path];
  return (
    <Shell
      {...props}
      {...(account ? { menu: { places: [], account } } : OPEN)}
      screens={MEMBER_SCREENS}
      home={account?.length ? props.path : paths.dashboard}
      signInPath={paths.signIn}
    />
  );
}
