import type { ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Checkbox, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { HISTORY_STAYS } from './withdraw-button.tsx';

export type Proof = Reply<'GET /api/proof'>;

const UNTOLD = { client: '', title: '', challenge: '', solution: '', testimonial: '', results: [] };

export function CaseStudyForm({ quotable, caseStudy, onSaved }: Proof & { onSaved: () => void }): ReactNode {
  const story = caseStudy?.story;

  // Consent is to these very words, so all of them are sent.
  const save = useEdits<Body<'PUT /api/proof/case-study'>>(story ?? UNTOLD, async ({ whole }) => {
    await api('PUT /api/proof/case-study', { body: whole });
    onSaved();
  });
  function agree(values: FormValues, form: HTMLFormElement): Promise<void> {
    const { client, title, challenge, solution, testimonial, health } = values;
    const results = quotable.filter((_, index) => values[`result-${index}`]).map(({ text }) => text);
    return save(
      { client, title, challenge, solution, testimonial, results, includesHealth: Boolean(health) },
      form,
    );
  }
  return (
    <Form onSubmit={agree}>
      <TextField
        name="client"
        label="How to describe you"
        hint="Your name, or only your role."
        defaultValue={story?.client}
      />
      <TextField name="title" label="Headline" defaultValue={story?.title} />
      <DraftArea
        draft="story.challenge"
        name="challenge"
        label="Where you started"
        rows={2}
        defaultValue={story?.challenge}
      />
      <DraftArea
        draft="story.solution"
        name="solution"
        label="What you did"
        rows={2}
        defaultValue={story?.solution}
      />
      <DraftArea
        draft="story.testimonial"
        name="testimonial"
        label="Your quote"
        rows={2}
        defaultValue={story?.testimonial}
      />
      <fieldset className="grid gap-1 text-[0.9375rem]">
        <legend className="mb-1 type-label">Results to publish</legend>
        {quotable.map(({ text, isHealth }, index) => (
          <Checkbox
            key={index}
            name={`result-${index}`}
            label={isHealth ? `Health: ${text}` : text}
            defaultChecked={story?.results.includes(text)}
          />
        ))}
      </fieldset>
      {quotable.some(({ isHealth }) => isHealth) && (
        <div className="rounded-control bg-wash px-4 py-2 text-[0.9375rem]">
          <Checkbox
            name="health"
            label={spell`I explicitly consent to publishing the health results that I ticked`}
          />
        </div>
      )}
      <p className="text-sm text-muted">
        {spell`These words, the ticked results and the name of your plan may appear on our public site. Your fees do not.`}{' '}
        {HISTORY_STAYS}
      </p>
      <Submit pendingLabel="Saving...">I agree to publication</Submit>
    </Form>
  );
}
