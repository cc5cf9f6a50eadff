import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { Row } from '../account/settings/row.tsx';
import { GoalsForm } from './lazy-goals-form.ts';
import type { OwnCompanies } from './replies.ts';

/** For Settings: the member's seats, and the companies whose sponsor they are. */
export default function CompanyCard(): ReactNode {
  return (
    <Loaded query={useRead('GET /api/companies')}>
      {({ seats, sponsored }) => (
        <Card title="Your company">
          {sponsored.map(({ id, name }) => (
            <Row key={id} title={name} note="You look after its seats.">
              <ButtonLink variant="secondary" href={paths.sponsorOf(id)}>
                Manage seats
              </ButtonLink>
            </Row>
          ))}
          {seats.map((seat) => (
            <SeatRow key={seat.id} seat={seat} />
          ))}
        </Card>
      )}
    </Loaded>
  );
}

function SeatRow({ seat }: { seat: OwnCompanies['seats'][number] }): ReactNode {
  const { id, company, planName, stage, startsOn, lastDay } = seat;
  const notes: Partial<Record<typeof stage, string>> = {
    live: `${planName}, until ${formatDate(lastDay)}.`,
    upcoming: `${planName}, from ${formatDate(startsOn)}.`,
  };

  async function leave(): Promise<void> {
    await api('DELETE /api/seats/{id}', { params: { id } });
    toast('success', 'You have left the seat');
  }

  return (
    <Row
      title={`Your seat from ${company}`}
      note={notes[stage] ?? 'It has ended, and opens again if the company renews it.'}
    >
      <DialogButton label="What it sees">{(close) => <GoalsForm seat={seat} onDone={close} />}</DialogButton>
      <ConfirmButton label="Leave" title="Leave this seat?" confirm="Leave the seat" onConfirm={leave}>
        <p>
          You lose the plan and any sessions that {company} pays for, booked or not. It will see that the seat
          is free. You keep your account and everything in it.
        </p>
      </ConfirmButton>
    </Row>
  );
}
