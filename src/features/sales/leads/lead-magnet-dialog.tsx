import { useEffect, useState, type ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { missingFields, missingFieldsMessage, type LeadField } from '#domain/sales/leads/lead-fields.ts';
import type { LeadMagnet } from '#domain/sales/leads/lead-magnet.ts';
import { MAGNET_ACTIONS } from '#domain/sales/leads/magnet-actions.ts';
import { track } from '#lib/analytics.ts';
import { publicApi } from '#lib/api/public-api.ts';
import type { visitorFields } from '#lib/visitor-fields.ts';
import { ButtonLink } from '#ui/button.tsx';
import { Dialog } from '#ui/dialog.tsx';
import type { FormValues } from '#ui/form/form.tsx';
import { Notice } from '#ui/notice.tsx';
import { ProgressBar } from '#ui/progress-bar.tsx';
import { Delivered } from './forms/delivered.tsx';
import { VisitorForm } from './forms/visitor-form.tsx';
import { MagnetFields, useCountView } from './magnet-fields.tsx';

const CLOSE_AFTER = 3000;

interface Props {
  id: string;
  magnet: LeadMagnet;
  strategyId: string;
  /** It opened by a trigger, and not by a button. */
  isPopup?: boolean;
  emailOnly?: boolean;
}

export function LeadMagnetDialog({ id, magnet, strategyId, isPopup, emailOnly }: Props): ReactNode {
  const [sentTo, setSentTo] = useState<string>();
  // Whoever opens it again after sending it wants to give other details.
  const [isRepeat, setIsRepeat] = useState(false);
  const fields: LeadField[] = emailOnly ? ['email'] : magnet.formFields;
  const actions = MAGNET_ACTIONS[magnet.type];
  // The assessment asks for these details at its end, and counts its own views.
  const leadsOn = magnet.type === 'assessment' && !emailOnly;
  useCountView(magnet.id, strategyId, { popupOnly: leadsOn });

  useEffect(() => {
    if (isPopup) track('popup_shown', { label: strategyId });
  }, [isPopup, strategyId]);

  useEffect(() => {
    if (!emailOnly || !sentTo) return undefined;
    const timer = setTimeout(() => document.querySelector<HTMLDialogElement>(`#${id}`)?.close(), CLOSE_AFTER);
    return () => clearTimeout(timer);
  }, [emailOnly, sentTo, id]);

  async function capture(formData: FormValues, visitor: ReturnType<typeof visitorFields>): Promise<void> {
    const missing = missingFields(fields, formData);
    if (missing.length > 0) throw new ApiError('invalid', missingFieldsMessage(missing));
    const timestamp = new Date().toISOString();
    await publicApi('POST /api/leads/capture', {
      body: { ...visitor, leadMagnetId: magnet.id, strategyId, formData, source: 'website', timestamp },
    });
    track('lead_captured', { label: magnet.id });
  }

  function reset(): void {
    if (isPopup && !sentTo) track('popup_dismissed', { label: strategyId });
    if (sentTo) setIsRepeat(true);
    setSentTo(undefined);
  }

  function content(): ReactNode {
    if (leadsOn)
      return (
        <ButtonLink href={`${magnet.downloadUrl}?from=${strategyId}`} size="large">
          {actions.offer}
        </ButtonLink>
      );
    if (sentTo && emailOnly) return <Notice kind="success">Thank you. It is on its way to {sentTo}.</Notice>;
    if (sentTo) return <Delivered email={sentTo} url={magnet.downloadUrl} label={actions.open} />;
    return (
      <VisitorForm
        name="lead-magnet"
        send={capture}
        onSent={(_, { email }) => setSentTo(email)}
        submitLabel={actions.send}
        offersNewsletter
      >
        <MagnetFields names={fields} blank={isRepeat} />
      </VisitorForm>
    );
  }

  return (
    <Dialog id={id} title={emailOnly ? `Before you go: the ${magnet.title}` : magnet.title} onClose={reset}>
      <div className="grid gap-4 sm:gap-5">
        {!emailOnly && !leadsOn && <ProgressBar label="Progress" percent={sentTo ? 100 : 50} />}
        {!sentTo && (
          <p className="text-muted max-sm:text-sm">
            <strong className="font-semibold text-accent">{magnet.value}.</strong> {magnet.description}
          </p>
        )}
        {content()}
      </div>
    </Dialog>
  );
}
