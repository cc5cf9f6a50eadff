import { useQuery } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import { useRef, type ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { changed } from '#lib/api/changed.ts';
import { download } from '#lib/api/download.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { TextArea, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Loaded } from '#ui/states.tsx';
import { toast } from '#ui/toasts.tsx';
import { KitPage } from './kit-page.tsx';

async function save(details: FormValues): Promise<void> {
  await api('PUT /api/media/kit', { body: details });
  await changed('media-kit');
}

export function KitPanel(): ReactNode {
  // It draws on the profile and the positioning, which other screens change.
  const query = useQuery({ queryKey: ['media-kit'], queryFn: () => api('GET /api/media/kit'), gcTime: 0 });
  const panel = useRef<HTMLDivElement>(null);

  async function saveAndDownload(): Promise<void> {
    await save(
      Object.fromEntries(new FormData(panel.current?.querySelector('form') ?? undefined)) as FormValues,
    );
    await download('GET /api/media/kit/pdf');
  }

  return (
    <Loaded query={query}>
      {({ kit, details }) => (
        <div ref={panel} className="grid items-start gap-5 xl:grid-cols-[3fr_2fr]">
          <KitPage kit={kit} />
          <Card title="Details">
            <p className="mb-4 text-[0.9375rem] text-muted">
              Your name and photo come from your{' '}
              <a href={paths.profile} className="link">
                profile
              </a>
              , and the opening statement from your{' '}
              <a href={paths.brandStrategy} className="link">
                positioning
              </a>
              .
            </p>
            <Form onSubmit={(values) => save(values).then(() => toast('success', 'Media kit saved'))}>
              <TextField
                name="headline"
                label="Headline"
                hint="How a host should introduce you."
                defaultValue={details.headline}
              />
              <TextArea
                name="biography"
                label="Short biography"
                hint="Left empty, it is the bio in your profile."
                rows={4}
                defaultValue={details.biography}
              />
              <TextArea
                name="topics"
                label="Topics"
                hint="Up to six, one on each line."
                rows={3}
                defaultValue={details.topics}
              />
              <TextArea
                name="appearances"
                label="Appearances"
                hint="Up to six talks, articles or interviews, one on each line."
                rows={3}
                defaultValue={details.appearances}
              />
              <TextField
                name="contact"
                label="Contact"
                hint="Left empty, it is your account’s email."
                defaultValue={details.contact}
              />
              <div className="flex flex-wrap gap-2">
                <Submit size="regular" pendingLabel="Saving...">
                  Save Details
                </Submit>
                <ActionButton variant="secondary" pendingLabel="Preparing..." onPress={saveAndDownload}>
                  <Download size={16} /> Download PDF
                </ActionButton>
              </div>
            </Form>
          </Card>
        </div>
      )}
    </Loaded>
  );
}
