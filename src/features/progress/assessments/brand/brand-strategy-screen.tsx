import type { ReactNode } from 'react';
import { bandOf } from '#domain/progress/assessments/brand/bands.ts';
import { paths } from '#domain/site/paths.ts';
import { capitalise } from '#domain/text/words.ts';
import { Locked } from '#features/members/public.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useSavedText } from '#ui/form/use-saved-text.ts';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Empty, Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';

function PositioningForm({ saved, locked }: { saved: string; locked: boolean }): ReactNode {
  const draft = useSavedText('positioning', saved);

  async function save(): Promise<void> {
    await draft.save((statement, was) =>
      api('PUT /api/brand/positioning', { body: { statement, was: { statement: was } } }),
    );
    toast('success', 'Positioning saved');
  }

  return (
    <Form onSubmit={save}>
      {locked && <Locked benefit="brandTools" />}
      <p className="font-serif text-lg leading-snug">
        I help (whom) to (what change), by (what I do differently).
      </p>
      <TextArea
        name="statement"
        label="Your positioning statement"
        hint="If a competitor could say it too, it is not finished."
        readOnly={locked}
        {...draft.field}
      />
      <Submit pendingLabel="Saving..." disabled={locked}>
        Save
      </Submit>
    </Form>
  );
}

export default function BrandStrategyScreen(): ReactNode {
  const strategy = useRead('GET /api/brand/strategy');
  return (
    <>
      <ScreenHeader title="Brand Strategy" above="What to do next, weakest part first" />
      <Loaded query={strategy}>
        {({ parts, statement, locked }) => (
          <div className="grid items-start gap-5 lg:grid-cols-[3fr_2fr]">
            <div className="grid gap-5">
              {parts.map(({ label, value, about, steps }, index) => (
                <Card
                  key={label}
                  title={`${index + 1}. ${label}`}
                  aside={`${value} · ${capitalise(bandOf(value))}`}
                >
                  <p className="-mt-2 mb-3 text-muted">{about}</p>
                  <ul className="grid list-disc gap-1.5 pl-5 marker:text-edge">
                    {steps.map((step) => (
                      <li key={step}>{step}</li>
                    ))}
                  </ul>
                </Card>
              ))}
              {parts.length === 0 && (
                <Card>
                  <Empty
                    title="Start with your score"
                    action={<ButtonLink href={paths.brandAssessment}>Take Brand Assessment</ButtonLink>}
                  >
                    Your steps depend on where each of the five parts stands today.
                  </Empty>
                </Card>
              )}
            </div>
            <Card title="Positioning" className="lg:sticky lg:top-6">
              <PositioningForm saved={statement} locked={locked} />
            </Card>
          </div>
        )}
      </Loaded>
    </>
  );
}
