import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api, hasCode } from '#lib/api/api.ts';
import { ButtonLink } from '#ui/button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';

/** A courtesy to whoever wanders in: it is the API that keeps them from the data. */
export function StaffOnly({ children }: { children: ReactNode }): ReactNode {
  const session = useQuery({ queryKey: ['staff-session'], queryFn: () => api('GET /api/admin/session') });
  if (!hasCode(session.error, 'forbidden')) return <Loaded query={session}>{() => children}</Loaded>;
  return (
    <>
      <ScreenHeader title="Access Restricted" />
      <p className="type-lede">{session.error.message}</p>
      <div className="mt-6 flex flex-wrap gap-3">
        <ButtonLink href={paths.dashboard}>Go to your dashboard</ButtonLink>
        <ButtonLink href={paths.adminLogin} variant="secondary">
          Sign in as staff
        </ButtonLink>
      </div>
    </>
  );
}
