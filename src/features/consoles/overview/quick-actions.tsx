import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { AddUserButton } from '../users/add-user.tsx';

/** The actions that begin on another screen. */
const LINKS = [
  { label: 'Process Refund', href: paths.adminPayments },
  { label: 'Send Broadcast', href: paths.adminNewBroadcast },
  { label: 'Export Data', href: paths.adminExport },
  { label: 'Settings', href: paths.adminSettings },
];

export function QuickActions(): ReactNode {
  return (
    <Card title="Quick actions">
      <div className="flex flex-wrap gap-2">
        <AddUserButton />
        {LINKS.map(({ label, href }) => (
          <ButtonLink key={label} variant="secondary" href={href}>
            {label}
          </ButtonLink>
        ))}
      </div>
    </Card>
  );
}
