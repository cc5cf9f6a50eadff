import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { GoalsForm } from '#features/members/public.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';

/** `id` is the seat's. */
export default function OwnReport({ id }: { id: string }): ReactNode {
  const query = useRead('GET /api/companies', { gcTime: 0 });
  const [, go] = useLocation();
  const seat = query.data?.seats.find((one) => one.id === id);
  return (
    <div className="max-w-2xl">
      <ScreenHeader title="Your Sponsor’s Report" above={seat?.company} />
      <Loaded query={query}>
        {() =>
          seat ? (
            <Card>
              <GoalsForm key={seat.suggestion?.at} seat={seat} onDone={() => go(paths.engagement)} />
            </Card>
          ) : (
            <Empty title="You no longer have this seat">Its report went with it.</Empty>
          )
        }
      </Loaded>
    </div>
  );
}
