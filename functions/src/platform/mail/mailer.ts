import type { Transporter } from 'nodemailer';
import type { Site } from '#domain/site/site.ts';
import type { Config } from '../config.ts';

interface Outgoing {
  /** Becomes the Message-ID, so that a mailbox can drop a message that was sent twice. */
  id: string;
  to: string;
  subject: string;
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
    async send({ id, to, ...content }) {
      if (!SMTP_URL) throw new Error('Email is off, because SMTP_URL is not set.');
      const { createTransport } = await import('nodemailer');
      transport ??= createTransport({ url: SMTP_URL, connectionTimeout: TIMEOUT, socketTimeout: TIMEOUT });
      await transport.sendMail({
        ...content,
        from,
        to: { name: '', address: to },
        replyTo: site.email,
        messageId: `<${id}@${new URL(site.url).hostname}>`,
      });
    },
  };
}
