import { lazy, type ComponentProps, type ReactNode } from 'react';
import { DialogButton } from '#ui/dialog-button.tsx';
import type { Billing } from './queries.ts';

const LeaveForm = lazy(() => import('./leave-forms.tsx'));

export function LeaveButtons({ billing }: { billing: Billing }): ReactNode {
  const { subscription, pauseChoices } = billing;
  if (!subscription || subscription.cancelsAt) return null;
  const button = (action: ComponentProps<typeof LeaveForm>['action'], label: string): ReactNode => (
    <DialogButton
      label={label}
      variant={action === 'resume' && subscription.pause?.hasBegun ? 'primary' : 'secondary'}
    >
      {(close) => <LeaveForm {...{ action, billing, subscription, close }} />}
    </DialogButton>
  );
  return (
    <div className="mt-5 flex flex-wrap gap-2 border-t pt-5">
      {pauseChoices.length > 0 && button('pause', 'Take a break')}
      {subscription.pause &&
        button('resume', subscription.pause.hasBegun ? 'Resume now' : 'Call off the pause')}
      {button('cancel', 'Cancel subscription')}
    </div>
  );
}
