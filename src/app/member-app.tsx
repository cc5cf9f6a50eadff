import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Launcher } from '#features/assistant/launcher.tsx';
import { MEMBER_SCREENS } from './member-screens.ts';
import { Shell, type AppProps } from './shell.tsx';

export function MemberApp(props: AppProps): ReactNode {
  const isShutOut = props.path === paths.suspended;
  return (
    <Shell
      {...props}
      screens={MEMBER_SCREENS}
      listed={isShutOut ? [] : MEMBER_SCREENS}
      home={paths.dashboard}
      signInPath={paths.signIn}
      floating={isShutOut ? undefined : <Launcher />}
    />
  );
}
