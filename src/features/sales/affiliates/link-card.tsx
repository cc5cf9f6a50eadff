import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import type { Reply } from '#lib/api/types.ts';
import { Card } from '#ui/card.tsx';
import { CopyLinkButton } from '#ui/copy-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { TextField } from '#ui/form/fields.tsx';

type Partner = Reply<'GET /api/partner'>;

export function LinkCard({ link, percent, months }: Partner): ReactNode {
  return (
    <Card title={`You earn ${percent}%`}>
      <p className="mb-4 text-muted">
        That is your share of each payment by somebody whom you introduce,{' '}
        {months > 0 ? `in their first ${plural(months, 'month')}` : 'for as long as they pay'}.
      </p>
      <div className="grid items-end gap-3 sm:grid-cols-[1fr_auto]">
        <TextField
          name="link"
          label="Your link"
          value={link}
          readOnly
          onFocus={({ target }) => target.select()}
        />
        <CopyLinkButton link={link} isMain />
      </div>
    </Card>
  );
}

export function Terms({ link, linkDays, guaranteeDays }: Partner): ReactNode {
  return (
    <Fold title="How it is counted">
      <ul className="grid list-disc gap-2 pl-5 text-[0.9375rem] text-muted">
        <li>
          Somebody counts if they follow your link and, in that visit, make an account or their first
          purchase.
          {linkDays > 0 && ` If they let us remember the link, they have ${plural(linkDays, 'day')}.`} To link
          to any other page, put {new URL(link).search} after its address.
        </li>
        <li>
          You earn on money that we receive for memberships, offers and sessions.
          {guaranteeDays > 0 &&
            ` It waits ${plural(guaranteeDays, 'day')}, for our guarantee, and is then owed.`}
        </li>
        <li>A refund or a dispute takes back its share, even after we have paid you.</li>
        <li>You do not earn on your own account, address or card, and we never tell you who signed up.</li>
        <li>Deleting your account gives up whatever we have not yet paid, so ask us for it first.</li>
      </ul>
    </Fold>
  );
}
