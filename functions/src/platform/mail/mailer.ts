import type { Transporter } from 'nodemailer';
import type { Site } from '#domain/site/site.ts';
import { postmarkHeaders } from '#providers/mail/postmark.ts';
import type { Config } from '../config.ts';
import type { Letter } from './letter.ts';

export interface Outgoing extends Pick<Letter, 'to' | 'subject' | 'replyTo' | 'calendar'> {
  /** Becomes the Message-ID, so that a mailbox can drop a message that was sent twice. */
  id: string;
  text: string;
  html: string;
  attachments?: { filename: string; content: Buffer }[];
  /** For marketing: the address that mail programs POST to (RFC 8058). */
  unsubscribeUrl?: string;
}

export interface Mailer {
  /** Without a pool, it has a connection of its own, and waits behind no mailing. */
  send(message: Outgoing, pool?: Transporter): Promise<void>;
  /** Connections that stay open for many messages. Close it before the job ends. */
  openPool(): Promise<Transporter>;
}

const TIMEOUT = 20_000;
/** Mail servers limit how many connections one sender may hold. */
export const CONNECTIONS = 3;

export function createMailer({ SMTP_URL, MAIL_FROM }: Config, site: Site): Mailer {
  const from = { name: site.name, address: MAIL_FROM ?? site.email };
  let transport: Transporter | undefined;

  async function connect(options: object = {}): Promise<Transporter> {
    const { createTransport } = await import('nodemailer');
    return createTransport({ url: SMTP_URL, connectionTimeout: TIMEOUT, socketTimeout: TIMEOUT, ...options });
  }

  async function connectAndSend(message: Outgoing, pool?: Transporter): Promise<void> {
    const {
      id,
      to,
      subject,
      text,
      html,
      replyTo = site.email,
      calendar,
      unsubscribeUrl,
      attachments,
    } = message;
    if (!SMTP_URL) throw new Error('Email is off, because SMTP_URL is not set.');
    const isMarketing = unsubscribeUrl !== undefined;
    await (pool ?? (transport ??= await connect())).sendMail({
      subject,
      text,
      html,
      attachments,
      from,
      to: { name: '', address: to },
      replyTo: { name: '', address: replyTo },
      icalEvent: calendar && { ...calendar, filename: 'invitation.ics' },
      headers: {
        ...postmarkHeaders(SMTP_URL, id, isMarketing),
        ...(isMarketing && {
          // Unfolded, because some mail programs miss an address that starts on the next line.
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribeUrl}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }),
      },
      messageId: `<${id}@${new URL(site.url).hostname}>`,
    });
  }

  const lanes = Array.from({ length: CONNECTIONS }, () => Promise.resolve());
  return {
    // The pool would otherwise send again what a dropped connection may already have delivered.
    openPool: () => connect({ pool: true, maxConnections: CONNECTIONS, maxRequeues: 0 }),
    send(message, pool) {
      if (pool) return connectAndSend(message, pool);
      const sent = (lanes.shift() ?? Promise.resolve()).then(() => connectAndSend(message));
      lanes.push(sent.catch(() => undefined));
      return sent;
    },
  };
}
