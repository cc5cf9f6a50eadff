import type { ReactNode } from 'react';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';

async function deleteCheckIns(): Promise<void> {
  await api('DELETE /api/check-ins');
  toast('success', 'Check-ins deleted');
}

export function CheckInsSummary({ count }: { count: number }): ReactNode {
  return (
    <Card
      title="Daily check-in"
      aside={<Badge tone={count > 0 ? 'good' : 'muted'}>{plural(count, 'day')}</Badge>}
    >
      <p className="text-muted">
        Five taps, on Today. It needs no device, and stands in for any night without one.
      </p>
      {count > 0 && (
        <div className="mt-5">
          <DialogButton label="Delete my check-ins">
            {() => (
              <Form onSubmit={deleteCheckIns}>
                <p className="text-muted">
                  This deletes {plural(count, 'check-in')}, with the figures that your plan and the
                  assistant’s answers took from them. It cannot be undone. Any Polar data stays.
                </p>
                <Submit pendingLabel="Deleting...">Delete</Submit>
              </Form>
            )}
          </DialogButton>
        </div>
      )}
    </Card>
  );
}
