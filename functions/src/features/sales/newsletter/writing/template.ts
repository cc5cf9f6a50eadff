import { html } from 'hono/html';
import { fillFacts } from '#domain/content/facts.ts';
import { escaped } from '#domain/content/tags.ts';
import { ApiError } from '#domain/errors.ts';
import { TRAP } from '#domain/sales/newsletter/clicks.ts';
import { BAD_LINK, greetingName, isLink, type Email } from '#domain/sales/newsletter/email.ts';
import { paths } from '#domain/site/paths.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { framed, lookOf, type Scheme } from '#platform/mail/layout.ts';
import { drawMessage } from './draw-message.ts';
import { widthOfPicture } from './pictures.ts';

/** An email is drawn once, with these in place of what is each reader's own. Nothing that staff write can hold them. */
const SLOTS = { name: '\u0011', message: '\u0012', unsubscribe: '\u0013' };
const ANY_SLOT = new RegExp(`[${Object.values(SLOTS).join('')}]`, 'g');

/** As other mail services write them. */
const FOREIGN = /\{\{.*?\}\}|\|[A-Z][A-Z_:]+\|/;

interface Copy {
  subject: string;
  text: string;
  html: string;
}

export interface Template {
  /** By id. */
  links: Map<string, { url: string; label: string }>;
  copyFor(reader: { firstName?: string; messageId?: string; unsubscribeUrl: string }): Copy;
}

interface Use {
  /** Whose results its clicks count towards. Without it, links lead straight there. */
  mailing?: string;
  /** For a preview in the console. */
  scheme?: Scheme;
}

function refuse(field: string, message: string): never {
  throw new ApiError('invalid', message, { [field]: message });
}

export function requirePostalAddress({ catalogue }: Dependencies): void {
  if (catalogue.postalAddress) return;
  throw new ApiError(
    'conflict',
    'The law requires your postal address in marketing email. Add it under Content, Business, Name and address, in Legal details, and publish that.',
  );
}

/** The one source of the preview, the test and the real email. It refuses what would reach a reader broken. */
export async function templateOf(
  { catalogue, linkTo }: Dependencies,
  email: Email,
  use: Use = {},
): Promise<Template> {
  const { site, facts, postalAddress } = catalogue;
  const { mailing, scheme } = use;
  const look = lookOf(scheme);
  const links: Template['links'] = new Map();
  const shown = (path: string): string => (scheme ? path : linkTo(path));
  const tracked = (id: string): string => linkTo(`/api/email-links/${id}/`) + SLOTS.message;

  function words(field: string, text: string): string {
    const complain = (written: string): void => {
      if (email.format === 'markdown')
        refuse(
          field,
          `${written} would be sent just as it is written. For a person’s name, write {firstName}.`,
        );
    };
    const foreign = FOREIGN.exec(text);
    if (foreign) complain(foreign[0]);
    return fillFacts(text, { ...facts, firstName: SLOTS.name }, (name) => complain(`{${name}}`));
  }

  function link(written: string, label: string): string {
    const address = fillFacts(written, facts, () => undefined);
    if (/^(mailto|tel):/i.test(address)) return address;
    // An email has no places to jump to.
    if (address.startsWith('#')) return '';
    if (!isLink(address)) refuse('message', `The link to ${address} would not work. ${BAD_LINK}.`);
    const url = linkTo(address);
    if (!mailing) return url;
    const id = hashId(mailing, url).slice(0, 20);
    if (!links.has(id)) links.set(id, { url, label: label.replace(ANY_SLOT, '…').slice(0, 200) });
    return tracked(id);
  }

  const { readMessage } = await import('./read-message.ts');
  const subject = words('subject', email.subject);
  const body = drawMessage(readMessage(email.message.replace(ANY_SLOT, ''), email.format), {
    look,
    link,
    words: (text) => words('message', text),
    picture: (path) => ({ width: widthOfPicture(path), src: shown(path) }),
  });
  const label = words('buttonLabel', email.buttonLabel) || 'Read more';
  const action = email.buttonLink ? { label, url: link(email.buttonLink, label) } : undefined;
  const reason = `You confirmed that you would like emails from ${site.name}.`;
  const sender = [site.legal.name, postalAddress?.replace(/,?\s*\n\s*/g, ', ')].filter(Boolean).join(', ');
  const trap =
    mailing &&
    html`<a href="${tracked(TRAP)}" aria-hidden="true" tabindex="-1" style="display:none;mso-hide:all"></a>`;

  const text = [
    subject,
    body.text,
    action && `${action.label}: ${action.url}`,
    `-- \n${sender}\n${reason}`,
    `Unsubscribe: ${SLOTS.unsubscribe}`,
  ]
    .filter(Boolean)
    .join('\n\n');
  const page = await framed({
    brand: site.name,
    logoUrl: shown(paths.mark('logo')),
    subject,
    heading: subject,
    body: html`${body.html}`,
    action,
    footer: html`${reason} <a href="${SLOTS.unsubscribe}" ${look('muted')}>Unsubscribe</a><br />${sender}${trap}`,
    scheme,
  });

  return {
    links,
    copyFor({ firstName, messageId = '', unsubscribeUrl }) {
      const own = {
        [SLOTS.name]: greetingName(firstName, email.nameFallback),
        [SLOTS.message]: messageId,
        [SLOTS.unsubscribe]: unsubscribeUrl,
      };
      const fill = (part: string, write = (value: string): string => value): string =>
        part.replace(ANY_SLOT, (slot) => write(own[slot] ?? ''));
      return { subject: fill(subject), text: fill(text), html: fill(page, escaped) };
    },
  };
}
