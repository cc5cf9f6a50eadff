import { domainToASCII } from 'node:url';
import * as z from 'zod';
import { checkMailDomain, VERDICTS } from '#domain/consoles/system-status/mail-domain.ts';
import { defineRoute } from '#platform/http/route.ts';
import { resolveTxt } from '#providers/mail/dns.ts';

export const checkMailDomainRoute = defineRoute({
  endpoint: 'GET /api/admin/mail-domain',
  summary: 'Whether the domain that email is sent from has its SPF, DKIM and DMARC records',
  access: 'admin',
  query: z.object({
    selector: z
      .string()
      .trim()
      .toLowerCase()
      .regex(/^[\w.-]{0,200}$/, 'A record’s name has only letters, figures, dots and dashes')
      .optional(),
  }),
  reply: z.object({
    domain: z.string(),
    records: z.array(z.object({ name: z.string(), verdict: z.enum(VERDICTS), note: z.string() })),
  }),
  async handle(dependencies, { query: { selector } }) {
    const { MAIL_FROM = dependencies.catalogue.site.email, SMTP_URL } = dependencies.config;
    const domain = domainToASCII(MAIL_FROM.replace(/.*@/, ''));
    const smtpHost = SMTP_URL ? new URL(SMTP_URL).hostname : '';
    return {
      domain,
      records: await checkMailDomain(dependencies.resolveTxt ?? resolveTxt, { domain, smtpHost, selector }),
    };
  },
});
