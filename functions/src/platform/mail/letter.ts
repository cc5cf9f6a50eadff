import { html } from 'hono/html';
import * as z from 'zod';
import { COLOUR, FONTS, LOCALE, MARKS } from '#business';
import type { PdfDocument } from '#domain/pdf/document.ts';
import type { Site } from '#domain/site/site.ts';

/** An email as plain parts. Features never write HTML, so a person's text always stays text. */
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
  /** For marketing: a page with a button for people, and an address that mail programs POST to (RFC 8058). */
  unsubscribe: z.object({ pageUrl: z.url(), oneClickUrl: z.url() }).optional(),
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
  const { heading, paragraphs, facts, action, reason, unsubscribe } = letter;
  return [
    heading,
    ...paragraphs,
    facts?.map(({ label, value }) => `${label}: ${value}`).join('\n'),
    action && `${action.label}: ${action.url}`,
    `-- \n${site.name}\n${reason}`,
    unsubscribe && `Unsubscribe: ${unsubscribe.pageUrl}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}

// Mail programs ignore style sheets and web fonts, hence the inline styles and common typefaces.
const SANS = 'Helvetica,Arial,sans-serif';
const HEADING = `font-family:${FONTS.heading.fallback === 'serif' ? 'Georgia,serif' : SANS};font-weight:normal`;
const STYLE = {
  body: `margin:0;padding:32px 16px;background:${COLOUR.paper};color:${COLOUR.ink};font:16px/1.6 ${SANS}`,
  column: 'max-width:560px;margin:0 auto',
  brand: `${HEADING};font-size:20px;margin:0 0 20px`,
  card: `background:${COLOUR.surface};border:1px solid ${COLOUR.line};border-radius:16px;padding:32px`,
  heading: `${HEADING};font-size:28px;line-height:1.2;margin:0 0 20px`,
  paragraph: 'white-space:pre-line',
  button: `display:inline-block;margin-top:8px;padding:12px 22px;border-radius:10px;background:${COLOUR.action};color:${COLOUR.paper};font-weight:bold;text-decoration:none`,
  reason: `color:${COLOUR.muted};font-size:13px;margin:20px 0 0`,
};

export async function letterHtml(letter: Letter, site: Site, logoUrl: string): Promise<string> {
  const { subject, heading, paragraphs, facts, action, reason, unsubscribe } = letter;
  const { logo } = MARKS;
  const signature = logo
    ? html`<img src="${logoUrl}" alt="${site.name}" height="${Math.round(logo.height / 3)}" />`
    : site.name;
  const page = await html`<!doctype html>
    <html lang="${LOCALE}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${subject}</title>
      </head>
      <body style="${STYLE.body}">
        <div style="${STYLE.column}">
          <p style="${STYLE.brand}">${signature}</p>
          <div style="${STYLE.card}">
            <h1 style="${STYLE.heading}">${heading}</h1>
            ${paragraphs.map((paragraph) => html`<p style="${STYLE.paragraph}">${paragraph}</p>`)}
            ${facts && html`<p>${facts.map(({ label, value }) => html`<b>${label}:</b> ${value}<br />`)}</p>`}
            ${action && html`<a href="${action.url}" style="${STYLE.button}">${action.label}</a>`}
          </div>
          <p style="${STYLE.reason}">
            ${reason}
            ${unsubscribe && html`<a href="${unsubscribe.pageUrl}" style="color:inherit">Unsubscribe</a>`}
          </p>
        </div>
      </body>
    </html>`;
  return page.toString();
}
