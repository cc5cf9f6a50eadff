import * as z from 'zod';
import { LOCALE } from '#business';
import { isTimeZone } from '#domain/time/calendar.ts';
import type { Concern } from './kinds.ts';

const text = z.string().trim().min(1);
/** In YAML, 000 without quotes would be the number 0. */
const phone = z.string('must be a phone number in quotes').regex(/^\+?[\d -]+$/, 'must be a phone number');

const helplineSchema = z.strictObject({
  emergency: phone,
  name: text,
  number: phone,
  /** Another way to reach somebody, such as "text SHOUT to 85258". */
  also: text.optional(),
  /** Whom to call with a medical question that cannot wait. */
  medical: text.optional(),
});

/** `care` in `content/ai-coach.yaml`. */
export const careSchema = z.strictObject({
  crisis: text,
  unsure: text.default('Are you thinking of harming yourself, or are you in danger? If not, say no.'),
  medical: text,
  directory: z.url().default('https://findahelpline.com'),
  helplines: z
    .record(z.string().regex(/^[A-Z]{2}$/, 'must be a country’s two capital letters'), helplineSchema)
    .default({}),
});

type Care = z.output<typeof careSchema>;

export const helpSchema = z.object({
  /** Null in a country that the content has no numbers for. */
  local: helplineSchema.extend({ country: z.string() }).nullable(),
  directory: z.string(),
});

export type Help = z.output<typeof helpSchema>;

const canonical = (timeZone: string): string =>
  new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;

/** A person's country is that of their time zone. UTC, or no zone, says nothing, so the business's own is used. */
export function helpIn({ helplines, directory }: Care, timeZone: string | undefined, home: string): Help {
  const zone = canonical(timeZone && isTimeZone(timeZone) && canonical(timeZone) !== 'UTC' ? timeZone : home);
  const [code, helpline] =
    Object.entries(helplines).find(([country]) =>
      new Intl.Locale('und', { region: country }).getTimeZones()?.includes(zone),
    ) ?? [];
  const country = code && new Intl.DisplayNames(LOCALE, { type: 'region' }).of(code);
  return { local: helpline && country ? { ...helpline, country } : null, directory };
}

/** For the end of an answer that found nothing, which is where a missed cry for help would land. */
export function wayToHelp({ local, directory }: Help): string {
  return local
    ? `If you are struggling or feel unsafe, call ${local.name} on ${local.number}, or ${local.emergency} in an emergency.`
    : `If you are struggling or feel unsafe, find a helpline at ${new URL(directory).host}, or call your local emergency number.`;
}

export interface Signpost {
  text: string;
  links: { label: string; href: string }[];
}

export function signpost(care: Care, help: Help, concern: Concern): Signpost {
  const { local, directory } = help;
  const emergency = local?.emergency ?? 'your local emergency number';
  if (concern === 'medical') {
    const urgent = local?.medical ? `If it cannot wait, call ${local.medical}. ` : '';
    const now = `For chest pain, trouble breathing or too much of a medicine, call ${emergency} now.`;
    return { text: [care.medical, urgent + now, wayToHelp(help)].join('\n\n'), links: [] };
  }
  const talk = local
    ? `To talk to someone, call ${local.name} on ${local.number}${local.also ? `, or ${local.also}` : ''} (${local.country}).`
    : 'The link below lists helplines in your country.';
  const call = (label: string, number: string): Signpost['links'][number] => ({
    label: `Call ${label}`,
    href: `tel:${number.replace(/[ -]/g, '')}`,
  });
  return {
    text: `${care[concern]}\n\nIf anyone is in danger, or has taken something, call ${emergency} now. ${talk}`,
    links: [
      ...(local ? [call(local.emergency, local.emergency), call(local.name, local.number)] : []),
      { label: local ? 'Helplines in other countries' : 'Find a helpline', href: directory },
    ],
  };
}
