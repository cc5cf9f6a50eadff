import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { StaffOnly } from '#features/staff/staff-only.tsx';
import { ADMIN_SCREENS } from './admin-screens.ts';
import { Shell, type AppProps } from './shell.tsx';

export function AdminApp(props: AppProps): ReactNode {
  return (
    <Shell
      {...props}
      screens={ADMIN_SCREENS}
      home={paths.admin}
      signInPath={paths.adminLogin}
      Guard={StaffOnly}
    />
  );
}
