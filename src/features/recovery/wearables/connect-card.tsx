import type { ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { spell } from '#domain/place/spelling.ts';
import { paths } from '#domain/site/paths.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { CheckList } from '#ui/check-list.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { leaveForPolar } from './actions.ts';
import type { Status } from './queries.ts';

const TERMS = [
  'We read your sleep, nightly recovery and training sessions, and write nothing to Polar.',
  'Your coach and any outside AI model see them only if you allow it in Settings. Other staff never do.',
  'You can disconnect and delete them whenever you like.',
];

async function connect(values: FormValues): Promise<void> {
  if (!values.consent)
    throw new ApiError('invalid', spell`Please tick the box to agree that we may keep your Polar data.`);
  await leaveForPolar();
}

export function ConnectCard({
  status: { reconnectNeeded, locked },
  children,
}: {
  status: Status;
  children: ReactNode;
}): ReactNode {
  return (
    <Card
      title="Polar Flow"
      aside={reconnectNeeded ? <Badge tone="bad">Reconnect needed</Badge> : <Badge>Not connected</Badge>}
    >
      <div className="grid max-w-prose gap-4">
        {reconnectNeeded ? (
          <Notice kind="warning">
            Polar no longer accepts this connection, so nothing new is arriving. Your data is safe.
          </Notice>
        ) : (
          <p className="text-muted">
            Connect a Polar watch to see how well you are recovering. No watch? The{' '}
            <a href={paths.performance} className="link">
              daily check-in
            </a>{' '}
            feeds the same scores.
          </p>
        )}
        <CheckList items={TERMS} className="text-[0.9375rem]" />
        {!locked && (
          <Form onSubmit={connect}>
            <Checkbox
              name="consent"
              label="I agree to my health data from Polar being kept and used for my insights."
            />
            <Submit pendingLabel="Connecting..." size="regular" className="justify-self-start">
              {reconnectNeeded ? 'Reconnect Polar' : 'Connect Polar'}
            </Submit>
          </Form>
        )}
      </div>
      {children}
    </Card>
  );
}
