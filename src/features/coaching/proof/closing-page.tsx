import { useState, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatDate } from '#domain/time/format.ts';
import { download } from '#lib/api/download.ts';
import type { Reply } from '#lib/api/types.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Button, ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { PdfButton } from '#ui/pdf-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { FillForm } from '../forms/fill-form.tsx';
import { CaseStudyCard } from './case-study-card.tsx';
import { TestimonialCard } from './testimonial-card.tsx';
import { Verdict } from './verdict.tsx';

/** Once it is sent it folds away, so that what follows it is in view. */
function Review({ id, form }: { id: string; form: Reply<'GET /api/forms/{id}'> }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  function fold(): void {
    setIsOpen(false);
    scrollTo(0, 0);
  }
  return (
    <Card title={form.title} aside={form.sentOn && `Sent on ${formatDate(form.sentOn)}`}>
      {isOpen || !form.sentOn ? (
        <div className="grid gap-4">
          <a href={paths.engagement} className="link">
            Your earlier answers are on your engagement’s page
          </a>
          <FillForm id={id} form={form} onSent={fold} />
        </div>
      ) : (
        <Button variant="secondary" onClick={() => setIsOpen(true)}>
          Open your answers
        </Button>
      )}
    </Card>
  );
}

function Closing({ id, nextOffer }: { id: string } & Reply<'GET /api/closings/{id}'>): ReactNode {
  const form = useRead('GET /api/forms/{id}', { params: { id }, gcTime: 0 });
  const proof = useRead('GET /api/proof', { gcTime: 0 });
  return (
    <div className="grid gap-5">
      <Loaded query={form}>{(found) => <Review id={id} form={found} />}</Loaded>
      <Loaded query={proof}>
        {(report) => (
          <>
            <Card title="Your proof of progress" aside={`Since ${formatDate(report.joinedOn)}`}>
              <Verdict report={report} />
              <div className="mt-4 flex flex-wrap gap-2">
                <ButtonLink variant="secondary" href={paths.proof}>
                  Read the report
                </ButtonLink>
                <PdfButton onPress={() => download('GET /api/proof/pdf')} />
              </div>
            </Card>
            <TestimonialCard {...report} open />
            {(report.caseStudy ?? report.quotable[0]) && <CaseStudyCard {...report} />}
          </>
        )}
      </Loaded>
      {nextOffer && (
        <Card title="If you want to go on" aside={nextOffer.price}>
          <p className="font-semibold">{nextOffer.name}</p>
          <p className="mt-1 mb-4 text-muted">{nextOffer.summary}</p>
          <ButtonLink href={nextOffer.href}>See the offer</ButtonLink>
        </Card>
      )}
    </div>
  );
}

export default function ClosingPage({ id }: { id: string }): ReactNode {
  const query = useRead('GET /api/closings/{id}', { params: { id } });
  return (
    <div className="max-w-2xl">
      <ScreenHeader title="Looking Back" above={query.data?.engagement ?? '\u00a0'} />
      <Loaded query={query}>{(closing) => <Closing id={id} {...closing} />}</Loaded>
    </div>
  );
}
