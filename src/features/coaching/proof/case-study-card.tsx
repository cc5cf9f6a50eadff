import type { ReactNode } from 'react';
import { formatDay } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Fold } from '#ui/fold.tsx';
import { CaseStudyForm, type Proof } from './case-study-form.tsx';
import { StoryFacts } from './story.tsx';
import { WithdrawButton } from './withdraw-button.tsx';

export function CaseStudyCard(proof: Proof): ReactNode {
  const { caseStudy, quotable } = proof;
  return (
    <Fold
      title="As a case study"
      aside={caseStudy ? `You agreed on ${formatDay(caseStudy.consentedAt)}` : 'Private'}
    >
      {caseStudy ? (
        <StoryFacts story={caseStudy.story} />
      ) : (
        <p className="max-w-prose text-muted">
          Only you can see this report. {quotable.length > 0 ? 'If you like' : 'Once you have a result'}, you
          can let us publish the parts that you choose, in your own words, and withdraw them at any time.
        </p>
      )}
      <div className="mt-4 flex flex-wrap gap-2 empty:hidden">
        {quotable.length > 0 && (
          <DialogButton label={caseStudy ? 'Change it' : 'Offer my story'} title="Your case study">
            {(close) => <CaseStudyForm {...proof} onSaved={close} />}
          </DialogButton>
        )}
        {caseStudy && <WithdrawButton onConfirm={() => api('DELETE /api/proof/case-study')} />}
      </div>
    </Fold>
  );
}
