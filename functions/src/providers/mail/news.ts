import { ApiError } from '#domain/errors.ts';

/** What a mail service says became of a message. */
export interface MailNews {
  /** A bounce that may pass, such as a full mailbox, is no news. */
  event: 'delivered' | 'bounced' | 'complained' | 'unsubscribed';
  email: string;
  /** By the service's own account, so that a repeat says the same. */
  at: Date;
  /** Our own id for it, if the service hands that back. */
  messageId?: string;
  sentAt?: Date;
}

export interface WebhookRequest {
  header(name: string): string | undefined;
  text(): Promise<string>;
}

export function notFrom(service: string): ApiError {
  return new ApiError('forbidden', `This request is not from ${service}, or its secret is not the site’s.`);
}

export function unreadable(): never {
  throw new ApiError('invalid', 'This event could not be read.');
}
