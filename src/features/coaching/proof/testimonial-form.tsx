import type { ReactNode } from 'react';
import type { Praise } from '#domain/coaching/proof/testimonial.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit } from '#ui/form/form.tsx';
import { useEdits } from '#ui/form/use-edits.ts';
import { HISTORY_STAYS } from './withdraw-button.tsx';

const UNSAID = { quote: '', author: '', title: '', company: '', stars: 0 };
const STARS = [
  { value: '0', label: 'Choose' },
  ...[5, 4, 3, 2, 1].map((stars) => ({ value: String(stars), label: plural(stars, 'star') })),
];

export default function TestimonialForm({
  praise = UNSAID,
  onSaved,
}: {
  praise?: Praise;
  onSaved: () => void;
}): ReactNode {
  const save = useEdits(praise, async ({ whole }) => {
    await api('PUT /api/proof/testimonial', { body: whole });
    onSaved();
  });
  return (
    <Form onSubmit={(values, form) => save({ ...values, stars: Number(values.stars) }, form)}>
      <DraftArea
        draft="testimonial"
        name="quote"
        label="Your testimonial"
        hint="What changed, in two or three sentences."
        rows={4}
        defaultValue={praise.quote}
      />
      <Select name="stars" label="Your rating" options={STARS} defaultValue={praise.stars} />
      <TextField
        name="author"
        label="The name to show"
        hint="A first name or initials will do."
        defaultValue={praise.author}
      />
      <div className="grid items-start gap-4 sm:grid-cols-2">
        <TextField name="title" label="Your role (optional)" defaultValue={praise.title} />
        <TextField name="company" label="Your company (optional)" defaultValue={praise.company} />
      </div>
      <p className="text-sm text-muted">
        All of this may appear on our public site, until you withdraw it. {HISTORY_STAYS}
      </p>
      <Submit pendingLabel="Saving...">I agree to publication</Submit>
    </Form>
  );
}
