import type { Transporter } from 'nodemailer';
import type { Site } from '#domain/site/site.ts';
import type { Config } from '../config.ts';
import type { Letter } from './letter.ts';

interface Outgoing extends Pick<Letter, 'to' | 'subject' | 'replyTo' | 'calendar' | 'unsubscribe'> {
  /** Becomes the Message-ID, so that a mailbox can drop a message that was sent twice. */
  id: string;
  text: string;
  html: string;
}

export interface Mailer {
  send(message: Outgoing): Promise<void>;
}

const TIMEOUT = 20_000;

export function createMailer({ SMTP_URL, MAIL_FROM }: Config, site: Site): Mailer {
  const from = { name: site.name, address: MAIL_FROM ?? site.email };
  let transport: Transporter | undefined;
  return {
    async send({ id, to, subject, text, html, replyTo = site.email, calendar, unsubscribe }) {
      if (!SMTP_URL) throw new Error('Email is off, because SMTP_URL is not set.');
      const { createTransport } = await import('nodemailer');
      transport ??= createTransport({ url: SMTP_URL, connectionTimeout: TIMEOUT, socketTimeout: TIMEOUT });
      await transport.sendMail({
        subject,
        text,
        html,
        from,
        to: { name: '', address: to },
        replyTo: { name: '', address: replyTo },
        icalEvent: calendar && { ...calendar, filename: 'invitation.ics' },
        headers: unsubscribe && {
          // Unfolded, because some mail programs miss an address that starts on the next line.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe.oneClickUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        },
        messageId: `<${id}@${new URL(site.url).hostname}>`,
      });
    },
  };
}

/** Whether the mail server turned down this one recipient for good, so that trying again is no use. */
export function isAddressRefused(error: unknown): boolean {
  const { command, responseCode = 0 } = error as { command?: string; responseCode?: number };
  return command === 'RCPT TO' && responseCode >= 500;
}
