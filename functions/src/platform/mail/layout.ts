import { html, raw } from 'hono/html';
import { COLOUR, DARK_COLOUR, FONTS, LOCALE, MARKS } from '#business';

export type Html = ReturnType<typeof html>;
export type Scheme = 'light' | 'dark';
type Colours = typeof COLOUR;

/** Of the text inside the card, in pixels. */
export const TEXT_WIDTH = 536;
const PADDING = 32;

// Mail programs ignore web fonts, and several ignore style sheets, hence the common typefaces and inline styles.
const SANS = 'font-family:Helvetica,Arial,sans-serif';
const HEADING = `${FONTS.heading.fallback === 'serif' ? 'font-family:Georgia,serif' : SANS};font-weight:normal`;

/** Every colour in an email. Each name is a class too, by which the dark ones take over. */
function paints(colours: Colours): Record<Paint, string> {
  return {
    paper: `background-color:${colours.paper};color:${colours.ink}`,
    card: `background-color:${colours.surface};color:${colours.ink};border-color:${colours.line}`,
    wash: `background-color:${colours.wash};color:${colours.ink};border-color:${colours.edge}`,
    ink: `color:${colours.ink};border-color:${colours.line}`,
    muted: `color:${colours.muted}`,
    link: `color:${colours.mind}`,
    button: `background-color:${colours.action};color:${colours.paper}`,
  };
}
type Paint = 'paper' | 'card' | 'wash' | 'ink' | 'muted' | 'link' | 'button';

const DARK_RULES = Object.entries(paints(DARK_COLOUR))
  .map(([name, paint]) => `.${name}{${paint.replaceAll(';', '!important;')}!important}`)
  .join('');
const SHEET = `<style>@media (max-width:480px){.card{padding:24px 20px!important}}@media (prefers-color-scheme:dark){${DARK_RULES}}</style>`;

export const TYPE = {
  text: `${SANS};font-size:16px;line-height:26px`,
  small: `${SANS};font-size:13px;line-height:20px`,
  title: `${HEADING};font-size:28px;line-height:34px;margin:0 0 20px`,
  heading: `${HEADING};font-size:22px;line-height:28px;margin:28px 0 12px`,
  subheading: `${SANS};font-size:17px;line-height:24px;margin:24px 0 8px`,
  block: 'margin:0 0 16px',
};

/** Gives an element's `class` and `style`. */
export type Look = (paint: Paint, style?: string) => Html;

export function lookOf(scheme: Scheme = 'light'): Look {
  const painted = paints(scheme === 'dark' ? DARK_COLOUR : COLOUR);
  return (paint, style) => raw(`class="${paint}" style="${style ? `${style};` : ''}${painted[paint]}"`);
}

export const LAYOUT_TABLE = raw('role="presentation" cellpadding="0" cellspacing="0" border="0"');

export interface Frame {
  brand: string;
  logoUrl: string;
  subject: string;
  heading: string;
  body: Html;
  action?: { label: string; url: string };
  footer: Html;
  /** For a preview, whose page allows no style sheet. Left out, the reader's mail program chooses. */
  scheme?: Scheme;
}

/** Outlook for Windows lays mail out with Word, which knows no `max-width` and pads only a table's cells. */
const OUTLOOK_OPENS = `<!--[if mso]><table role="presentation" width="${TEXT_WIDTH + 2 * PADDING}" cellpadding="0" cellspacing="0" border="0"><tr><td><![endif]-->`;
const OUTLOOK_CLOSES = '<!--[if mso]></td></tr></table><![endif]-->';

function buttonOf({ label, url }: NonNullable<Frame['action']>, look: Look): Html {
  const link = `${TYPE.text};display:inline-block;padding:11px 22px;border-radius:10px;font-weight:bold;text-decoration:none`;
  return html`<table ${LAYOUT_TABLE} style="margin-top:8px"><tr>
<td ${look('button', 'border-radius:10px;mso-padding-alt:11px 22px')}><a href="${url}" ${look('button', link)}>${label}</a></td>
</tr></table>`;
}

/** A logo keeps the light paper behind it, since a dark mail program recolours all but pictures. */
function signatureOf({ brand, logoUrl }: Frame): Html | string {
  if (!MARKS.logo) return brand;
  const [width, height] = [MARKS.logo.width, MARKS.logo.height].map((side) => Math.round(side / 3));
  const backing = `background-color:${COLOUR.paper};color:${COLOUR.ink};border:6px solid ${COLOUR.paper};border-radius:8px`;
  return html`<img src="${logoUrl}" alt="${brand}" width="${width}" height="${height}" style="${backing}" />`;
}

/** The one layout of every email. */
export async function framed(frame: Frame): Promise<string> {
  const { subject, heading, body, action, footer, scheme } = frame;
  const look = lookOf(scheme);
  const card = `${TYPE.text};padding:${PADDING}px;border:1px solid;border-radius:16px;word-break:break-word`;
  const page = await html`<!doctype html>
<html lang="${LOCALE}">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width" />
<meta name="color-scheme" content="${scheme ?? 'light dark'}" />
<title>${subject}</title>
${scheme ? '' : raw(SHEET)}
</head>
<body ${look('paper', 'margin:0')}>
<table ${LAYOUT_TABLE} width="100%"><tr><td align="center" ${look('paper', 'padding:32px 12px')}>
${raw(OUTLOOK_OPENS)}
<table ${LAYOUT_TABLE} width="100%" style="max-width:${TEXT_WIDTH + 2 * PADDING}px;table-layout:fixed">
<tr><td align="left" ${look('ink', `${HEADING};font-size:20px;padding:0 0 20px`)}>${signatureOf(frame)}</td></tr>
<tr><td align="left" ${look('card', card)}>
<h1 dir="auto" ${look('ink', TYPE.title)}>${heading}</h1>
${body}
${action && buttonOf(action, look)}
</td></tr>
<tr><td align="left" ${look('muted', `${TYPE.small};padding:20px 0 0`)}>${footer}</td></tr>
</table>
${raw(OUTLOOK_CLOSES)}
</td></tr></table>
</body>
</html>`;
  return page.toString();
}

/** Outlook ignores `white-space`, so each line ends in a tag. */
export function linesOf(text: string): Html {
  return html`${text.split(/\r?\n/).map((line, index) => (index > 0 ? html`<br />${line}` : line))}`;
}
