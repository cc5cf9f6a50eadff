import { html } from 'hono/html';
import * as z from 'zod';
import type { PdfDocument } from '#domain/pdf/document.ts';
import type { Site } from '#domain/site/site.ts';
import { framed, linesOf, TYPE, type Scheme } from './layout.ts';

/** An email as plain parts. A letter holds no HTML, so a person's text always stays text. */
export const letterSchema = z.object({
  /** Which email this is, for the log, such as `lead-magnet`. */
  kind: z.string(),
  to: z.string(),
  /**
   * Whom it is to or about: a member's id, or a visitor's address. It is exported and erased with them, and follows
   * their change of address. Null if it concerns staff alone.
   */
  about: z.string().nullable().default(null),
  /** For the one letter that is meant for an address that the member has given up. */
  keepsAddress: z.literal(true).optional(),
  subject: z.string(),
  heading: z.string(),
  paragraphs: z.array(z.string()),
  /** Short labelled lines, such as when and where. */
  facts: z.array(z.object({ label: z.string(), value: z.string() })).optional(),
  action: z.object({ label: z.string(), url: z.url() }).optional(),
  /** Where a reply goes, when that is not the site's own address. */
  replyTo: z.string().optional(),
  /** From `makeInvitation`. */
  calendar: z.object({ method: z.enum(['REQUEST', 'CANCEL']), content: z.string() }).optional(),
  /** Set and attached when the letter is sent. It cannot hold a table, which Firestore could not store. */
  pdf: z.custom<PdfDocument>().optional(),
  /** Why the person is getting it. */
  reason: z.string(),
});

export type Letter = z.output<typeof letterSchema>;

export function toMember({ id, email }: { id: string; email: string }): Pick<Letter, 'to' | 'about'> {
  return { to: email, about: id };
}

export function toVisitor(email: string): Pick<Letter, 'to' | 'about'> {
  return { to: email, about: email };
}

export function letterText(letter: Letter, site: Site): string {
  const { heading, paragraphs, facts, action, reason } = letter;
  return [
    heading,
    ...paragraphs,
    facts?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    action && `${action.label}: ${action.url}`,
    `-- \n${site.name}\n${reason}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function letterHtml(letter: Letter, site: Site, logoUrl: string, scheme?: Scheme): Promise<string> {
  const { paragraphs, facts, reason } = letter;
  const labelled = facts?.map(({ label, value }) => html`<b>${label}:</b> ${value}<br />`);
  const blocks = [...paragraphs.map(linesOf), ...(labelled ? [labelled] : [])];
  const body = html`${blocks.map((block) => html`<p dir="auto" style="${TYPE.block}">${block}</p>`)}`;
  return framed({ ...letter, brand: site.name, logoUrl, body, footer: html`${reason}`, scheme });
}
