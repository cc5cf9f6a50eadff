import type { ReactNode } from 'react';
import { offers } from '#domain/site/offered.ts';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Checkbox, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { toast } from '#ui/toasts.tsx';
import { type Published } from './queries.ts';

interface Props {
  label: string;
  today: string;
  /** The link to correct. */
  link?: Published['links'][number];
}

async function log({ url = '', title, date = '', asGuest, approaches = '' }: FormValues): Promise<void> {
  await api('POST /api/voice/links', {
    body: { url, title, date, asGuest: Boolean(asGuest), approaches: Number(approaches) },
  });
  toast('success', 'Link logged', offers('brand-score') ? 'It shows beside your brand score.' : undefined);
}

export function LinkButton({ label, today, link }: Props): ReactNode {
  return (
    <DialogButton
      label={label}
      title={link ? 'Edit this link' : 'Log a link'}
      variant={link ? 'quiet' : 'secondary'}
    >
      {(close) => (
        <Form onSubmit={(values) => log(values).then(close)}>
          <TextField
            name="url"
            label="Link"
            inputMode="url"
            required
            defaultValue={link?.url}
            readOnly={Boolean(link)}
          />
          <TextField name="title" label="Title (optional)" defaultValue={link?.title} />
          <TextField
            name="date"
            label="Published on"
            type="date"
            max={today}
            defaultValue={link?.date ?? today}
          />
          <TextField
            name="approaches"
            label="Approaches"
            hint="How many people got in touch because of it. You can change this later."
            inputMode="numeric"
            defaultValue={link?.approaches ?? 0}
          />
          <Checkbox
            name="asGuest"
            label="It was for someone else’s audience, such as a talk or a podcast"
            defaultChecked={link?.asGuest}
          />
          <Submit pendingLabel="Saving...">Save link</Submit>
        </Form>
      )}
    </DialogButton>
  );
}
