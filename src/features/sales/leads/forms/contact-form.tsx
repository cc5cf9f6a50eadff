import { useState, type ReactNode } from 'react';
import { spell } from '#domain/place/spelling.ts';
import { INQUIRY_TYPES, type InquiryType } from '#domain/sales/leads/forms/inquiry-types.ts';
import { paths } from '#domain/site/paths.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { ButtonLink } from '#ui/button.tsx';
import { DraftArea } from '#ui/form/draft-area.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { SenderFields } from './sender-fields.tsx';
import { ThankYou } from './thank-you.tsx';
import { VisitorForm } from './visitor-form.tsx';

export function ContactForm({ replyWithin }: { replyWithin: string }): ReactNode {
  const [sent, setSent] = useState(false);
  if (sent) {
    const actions = (
      <>
        <ButtonLink href={paths.features}>Explore Features</ButtonLink>
        <ButtonLink href={paths.home} variant="secondary">
          Back to Home
        </ButtonLink>
      </>
    );
    return (
      <ThankYou title="Thank you for your message" actions={actions}>
        We will reply within {replyWithin} during business hours. An acknowledgement is on its way to your
        inbox.
      </ThankYou>
    );
  }
  return (
    <VisitorForm
      name="contact"
      submitLabel="Send Message"
      send={({ name = '', email = '', subject = '', message = '', company, phone, inquiryType }, visitor) =>
        publicApi('POST /api/contact', {
          body: {
            ...visitor,
            name,
            email,
            subject,
            message,
            company,
            phone,
            inquiryType: inquiryType as InquiryType,
          },
        })
      }
      onSent={() => setSent(true)}
    >
      <h2 className="type-heading">Write to us</h2>
      <SenderFields>
        <TextField name="company" label="Company" autoComplete="organization" />
        <TextField name="phone" label="Phone" type="tel" autoComplete="tel" />
      </SenderFields>
      <Select
        name="inquiryType"
        label={spell`Kind of enquiry`}
        options={Object.entries(INQUIRY_TYPES).map(([value, label]) => ({ value, label }))}
      />
      <TextField name="subject" label="Subject *" required />
      <DraftArea draft="contact" name="message" label="Message *" required />
    </VisitorForm>
  );
}
