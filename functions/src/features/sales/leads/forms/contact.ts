import * as z from 'zod';
import { LIMITS } from '#domain/limits.ts';
import { spell } from '#domain/place/spelling.ts';
import { INQUIRY_TYPES, type InquiryType } from '#domain/sales/leads/forms/inquiry-types.ts';
import { SIGNAL_POINTS } from '#domain/sales/leads/score.ts';
import { line, paragraphs, requiredLine } from '#domain/text/fields.ts';
import { defineRoute } from '#platform/http/route.ts';
import { FORM_LIMIT } from '#platform/rate-limits/by-address.ts';
import { fileRequest, senderSchema } from './file-request.ts';

const TYPES = Object.keys(INQUIRY_TYPES) as InquiryType[];
const POINTS: Partial<Record<InquiryType, number>> = {
  demo: SIGNAL_POINTS.booking,
  pricing: SIGNAL_POINTS.price,
};

export const contact = defineRoute({
  endpoint: 'POST /api/contact',
  summary: 'Send the contact form',
  access: 'public',
  limit: FORM_LIMIT,
  body: senderSchema.extend({
    company: line('Company').optional(),
    phone: line('Phone', LIMITS.phone).optional(),
    inquiryType: z
      .enum(TYPES, spell`The kind of enquiry must be one of ${TYPES.join(', ')}`)
      .default('general'),
    subject: requiredLine('Subject'),
    message: paragraphs('Message').min(1, 'Message is required'),
  }),
  reply: z.object({}),
  handle: (dependencies, { body }) =>
    fileRequest(dependencies, body, {
      kind: 'contact',
      summary: `${INQUIRY_TYPES[body.inquiryType]}: ${body.subject}`,
      message: body.message,
      details: { company: body.company, phone: body.phone },
      points: POINTS[body.inquiryType],
      reply: {
        subject: 'We have your message',
        heading: 'Thank you for writing',
        paragraphs: [
          `Your message has reached us, and a person will reply within ${dependencies.catalogue.site.office.replyWithin} during business hours.`,
          'If you have anything to add, reply to this email.',
        ],
      },
    }),
});
