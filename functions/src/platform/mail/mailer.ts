import type { Transporter } from 'nodemailer';
import type { Site } from '#domain/site/site.ts';
import { postmarkHeaders } from '#providers/mail/postmark.ts';
import type { Config } from '../config.ts';
import type { Letter } from './letter.ts';

interface Outgoing extends Pick<Letter, 'to' | 'subject' | 'replyTo' | 'calendar' | 'unsubscribe'> {
  /** Becomes the Message-ID, so that a mailbox can drop a message that was sent twice. */
  id: string;
  text: string;
  html: string;
  attachments?: { filename: string; content: Buffer }[];
}

export interface Mailer {
  send(message: Outgoing): Promise<void>;
}

const TIMEOUT = 20_000;
/** Mail servers limit how many connections one sender may hold. */
const CONNECTIONS = 3;

export function createMailer({ SMTP_URL, MAIL_FROM }: Config, site: Site): Mailer {
  const from = { name: site.name, address: MAIL_FROM ?? site.email };
  let transport: Transporter | undefined;

  async function connectAndSend(message: Outgoing): Promise<void> {
    const { id, to, subject, text, html, replyTo = site.email, calendar, unsubscribe, attachments } = message;
    if (!SMTP_URL) throw new Error('Email is off, because SMTP_URL is not set.');
    const { createTransport } = await import('nodemailer');
    transport ??= createTransport({ url: SMTP_URL, connectionTimeout: TIMEOUT, socketTimeout: TIMEOUT });
    await transport.sendMail({
      subject,
      text,
      html,
      attachments,
      from,
      to: { name: '', address: to },
      replyTo: { name: '', address: replyTo },
      icalEvent: calendar && { ...calendar, filename: 'invitation.ics' },
      headers: {
        ...postmarkHeaders(SMTP_URL, id, Boolean(unsubscribe)),
        ...(unsubscribe && {
          // Unfolded, because some mail programs miss an address that starts on the next line.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe.oneClickUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      messageId: `<${id}@${new URL(site.url).hostname}>`,
    });
  }

  const lanes = Array.from({ length: CONNECTIONS }, () => Promise.resolve());
  return {
    send(message) {
      const sent = (lanes.shift() ?? Promise.resolve()).then(() => connectAndSend(message));
      lanes.push(sent.catch(() => undefined));
      return sent;
    },
  };
}
