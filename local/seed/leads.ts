import { randomUUID } from 'node:crypto';
import { captureLead } from '#functions/features/sales/leads/capture-lead.ts';
import { fileRequest, senderSchema } from '#functions/features/sales/leads/forms/file-request.ts';
import { setConsent } from '#functions/features/sales/newsletter/consent.ts';
import { sendAsVisitor } from '#functions/features/sales/sales-chat/visitor-chat.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { daysAgo } from './days-ago.ts';

const SAMPLE_LEADS = [
  {
    ago: 9,
    source: 'linkedin',
    firstName: 'Sample Founder',
    email: 'founder@example.com',
    company: 'Sample Studio',
    role: 'Founder',
  },
  {
    ago: 4,
    source: 'linkedin',
    firstName: 'Sample Director',
    email: 'director@example.com',
    company: 'Sample Health',
    role: 'Finance director',
  },
  {
    ago: 1,
    source: 'website',
    firstName: 'Sample Adviser',
    email: 'adviser@example.com',
    company: 'Sample Legal',
    role: 'Managing partner',
  },
];

const SAMPLE_CHATS = [
  ['Is there a rate for charities?'],
  ['Do you have a charity rate?', 'Is the coaching available in German?'],
  ['I am a director', 'What does it cost?', 'Can I speak to someone? director@example.com'],
];

const origin = { source: 'website', medium: '', campaign: '', page: '/' };

export async function seedLeads(dependencies: Dependencies): Promise<void> {
  await seedDownloads(dependencies);
  // So that a broadcast has somebody to reach.
  await setConsent(daysAgo(dependencies, 8), 'founder@example.com', true, 'as a sample');
  await fileRequest(
    daysAgo(dependencies, 1),
    senderSchema.parse({ name: 'Sample Adviser', email: 'adviser@example.com' }),
    {
      kind: 'contact',
      summary: 'Sample: coaching for three partners',
      message: 'Could three of us join together, and be invoiced as one firm?',
      reply: { subject: 'We have your message', heading: 'Thank you for writing', paragraphs: [] },
    },
  );
  for (const messages of SAMPLE_CHATS) {
    const token = randomUUID();
    for (const text of messages)
      await sendAsVisitor(daysAgo(dependencies, 1), token, { id: randomUUID(), text, origin });
  }
}

async function seedDownloads(dependencies: Dependencies): Promise<void> {
  const magnet = dependencies.catalogue.leadMagnets[0];
  for (const { ago, source, ...formData } of SAMPLE_LEADS) {
    // The owner may have no magnet, or one that asks for more than these samples can answer.
    if (!magnet?.formFields.every((field) => field in formData)) return;
    await captureLead(daysAgo(dependencies, ago), {
      leadMagnetId: magnet.id,
      strategyId: 'on-page',
      source,
      origin,
      formData,
    });
  }
}
