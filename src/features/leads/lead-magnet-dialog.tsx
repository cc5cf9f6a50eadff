import { Download } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { ApiError, ERROR_STATUS } from '#domain/errors.ts';
import { LEAD_FIELDS, missingFields, missingFieldsMessage } from '#domain/leads/lead-fields.ts';
import type { LeadMagnet } from '#domain/leads/lead-magnet.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import { TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';

const OPEN_DOWNLOAD_AFTER = 1000;

interface Props {
  id: string;
  magnet: LeadMagnet;
  strategyId: string;
}

export function LeadMagnetDialog({ id, magnet, strategyId }: Props): ReactNode {
  const [sentTo, setSentTo] = useState<string>();

  async function capture(formData: FormValues): Promise<void> {
    const missing = missingFields(magnet.formFields, formData);
    if (missing.length > 0) throw new ApiError('invalid', missingFieldsMessage(missing));
    const body = {
      leadMagnetId: magnet.id,
      strategyId,
      formData,
      source: 'website',
      timestamp: new Date().toISOString(),
    };
    await publicApi('POST /api/leads/capture', { body }).catch((error: ApiError) => {
      if (ERROR_STATUS[error.code] < 500) throw error;
      throw new ApiError(error.code, 'There was an error submitting your information. Please try again.');
    });
    setSentTo(formData.email);
  }

  return (
    <Dialog id={id} title={magnet.title} onClose={() => setSentTo(undefined)}>
      <div className="grid gap-5">
        <ProgressBar label="Progress" percent={sentTo ? 100 : 50} />
        {sentTo ? (
          <Delivered email={sentTo} url={magnet.downloadUrl} />
        ) : (
          <Form onSubmit={capture}>
            <p className="text-muted">Tell us where to send it. You can also open it straight away.</p>
            <div className="grid gap-4 sm:grid-cols-2">
              {magnet.formFields.map((name) => (
                <TextField
                  key={name}
                  name={name}
                  {...LEAD_FIELDS[name]}
                  label={`${LEAD_FIELDS[name].label} *`}
                  required
                />
              ))}
            </div>
            <Submit pendingLabel="Sending...">Send it to me</Submit>
            <p className="text-center text-sm text-muted">
              One email, with the link. It does not put you on a mailing list.
            </p>
          </Form>
        )}
      </div>
    </Dialog>
  );
}

function Delivered({ email, url }: { email: string; url: string }): ReactNode {
  useEffect(() => {
    const timer = setTimeout(() => window.open(url, '_blank', 'noopener'), OPEN_DOWNLOAD_AFTER);
    return () => clearTimeout(timer);
  }, [url]);

  return (
    <>
      <Notice kind="success">
        It is on its way to <strong>{email}</strong>, and will open in a new tab.
      </Notice>
      <ButtonLink href={url} size="large" download ref={(link) => link?.focus()}>
        <Download size={18} /> Download now
      </ButtonLink>
    </>
  );
}
