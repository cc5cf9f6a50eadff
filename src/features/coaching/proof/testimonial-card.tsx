import { lazy, type ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Fold } from '#ui/fold.tsx';
import type { Proof } from './case-study-form.tsx';
import { PraiseFacts } from './story.tsx';
import { WithdrawButton } from './withdraw-button.tsx';

const TestimonialForm = lazy(() => import('./testimonial-form.tsx'));

export function TestimonialCard({
  testimonial,
  open,
}: Pick<Proof, 'testimonial'> & { open?: boolean }): ReactNode {
  return (
    <Fold title="A testimonial" aside={testimonial ? 'Offered' : 'Optional'} open={open}>
      {testimonial ? (
        <PraiseFacts praise={testimonial.praise} />
      ) : (
        <p className="max-w-prose text-muted">
          Would you tell somebody who is thinking of coaching how it went? You choose the words and the name,
          and can withdraw them at any time.
        </p>
      )}
      <div className="mt-4 flex flex-wrap gap-2">
        <DialogButton label={testimonial ? 'Reword it' : 'Write a testimonial'} title="Your testimonial">
          {(close) => <TestimonialForm praise={testimonial?.praise} onSaved={close} />}
        </DialogButton>
        {testimonial && <WithdrawButton onConfirm={() => api('DELETE /api/proof/testimonial')} />}
      </div>
    </Fold>
  );
}
