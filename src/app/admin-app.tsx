import { lazy, type ReactNode } from 'react';
import { Redirect, useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { BeyondRole, StaffOnly } from '#features/members/staff/staff-only.tsx';
import { useStaffSession } from '#features/members/staff/use-staff-session.ts';
import { mayOpen, menuFor } from './admin-menu.ts';
import { ADMIN_SCREENS } from './admin-screens.ts';
import { Shell, type AppProps } from './shell.tsx';

const AdminResults = lazy(() => import('./search/admin-results.tsx'));

export function AdminApp(props: AppProps): ReactNode {
  return (
    <Shell
      {...props}
      screens={ADMIN_SCREENS}
      menu={menuFor(useStaffSession().data?.role)}
      home={paths.admin}
      signInPath={paths.adminLogin}
      Guard={WithinRole}
      Results={AdminResults}
    />
  );
}

function WithinRole({ children }: { children: ReactNode }): ReactNode {
  const [path] = useLocation();
  const screen = ADMIN_SCREENS.find((candidate) => candidate.path === path);
  return (
    <StaffOnly>
      {(role) => {
        if (!screen || mayOpen(role, path)) return children;
        const first = menuFor(role).places[0]?.links[0]?.[1] ?? paths.adminPassword;
        if (path === paths.admin) return <Redirect to={first} replace />;
        return <BeyondRole needed={screen.role} home={first} />;
      }}
    </StaffOnly>
  );
}
