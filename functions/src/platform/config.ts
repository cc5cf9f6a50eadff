import * as z from 'zod';

export const VERSION = '1.0.0';

export const SECOND_FACTORS = ['phone', 'app'] as const;

const settingsSchema = z.object({
  /** Where links in email point. Unset, it is `url` in `content/site.yaml`. */
  SITE_URL: z.url().optional(),
  /** Such as `smtps://user:password@host`. Unset, email waits in failed jobs. */
  SMTP_URL: z.url({ protocol: /^smtps?$/ }).optional(),
  /** The sender's address. Unset, it is `email` in `content/site.yaml`. */
  MAIL_FROM: z.email().optional(),
  /** With either, the mail service can report deliveries, bounces and complaints. */
  POSTMARK_WEBHOOK_PASSWORD: z.string().trim().min(16, 'must be 16 or more random characters').optional(),
  RESEND_WEBHOOK_SECRET: z.string().trim().startsWith('whsec_').optional(),
  /** The most marketing emails that may leave in any hour. Unset, they go as fast as the mail server takes them. */
  MARKETING_PER_HOUR: z.coerce.number('must be a number, such as 5000').int().positive().optional(),
  /** Unset, trials and granted plans work and nobody can pay. */
  STRIPE_SECRET_KEY: z
    .string()
    .trim()
    .regex(/^[sr]k_(test|live)_/, 'must be a secret key, starting sk_ or rk_')
    .optional(),
  STRIPE_WEBHOOK_SECRET: z.string().trim().startsWith('whsec_').optional(),
  /** Polar needs all three. Without them, members have the daily check-in. */
  POLAR_CLIENT_ID: z.string().trim().optional(),
  POLAR_CLIENT_SECRET: z.string().trim().optional(),
  /** Encrypts members' Polar tokens. Changing it makes each of them reconnect. */
  POLAR_TOKEN_KEY: z.string().trim().min(32, 'must be 32 or more random characters').optional(),
  /** Those that members may add, such as `phone, app`. A deploy turns them on in Identity Platform. */
  SECOND_FACTORS: z
    .string()
    .transform((written): string[] => written.toLowerCase().match(/\w+/g) ?? [])
    .pipe(z.array(z.enum(SECOND_FACTORS)))
    .optional(),
  /** The countries that codes can be texted to, such as `GB, IE`. */
  SMS_REGIONS: z
    .string()
    .transform((written): string[] => written.toUpperCase().match(/[^\s,;]+/g) ?? [])
    .pipe(
      z
        .array(z.string().regex(/^(?!UK)[A-Z]{2}$/, 'must be two-letter country codes, such as GB, IE, US'))
        .min(1),
    )
    .optional(),
  /** The private iCalendar address of the owner's own calendar, whose busy times cannot be booked. */
  OWNER_CALENDAR_URL: z.url({ protocol: /^(https?|webcal)$/ }).optional(),
  /** Where each thing that a lead does is sent, signed with the secret. Both are needed. */
  LEAD_WEBHOOK_URL: z.url({ protocol: /^https?$/ }).optional(),
  LEAD_WEBHOOK_SECRET: z.string().min(16).optional(),
  /** Lets the console commit to `repository` in `content/site.yaml`. Unset, it keeps drafts and cannot publish. */
  GITHUB_TOKEN: z.string().trim().optional(),
  /** A language model for the AI coach. Unset, it is `vertex` in a deployed project and `none` elsewhere. */
  COACH_MODEL_PROVIDER: z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(['vertex', 'anthropic', 'openai-compatible', 'none']))
    .optional(),
  COACH_MODEL_NAME: z.string().trim().optional(),
  COACH_MODEL_KEY: z.string().trim().optional(),
  COACH_MODEL_URL: z.url({ protocol: /^https?$/ }).optional(),
  /** Where Vertex AI runs the model, such as `eu`, `us` or `europe-west4`. */
  COACH_MODEL_LOCATION: z
    .string()
    .trim()
    .toLowerCase()
    .regex(/^[a-z][a-z\d-]*$/, 'must be a location, such as eu, us or europe-west4')
    .optional(),
  /** How long it may be silent. Hosting cuts a request off at 60. */
  COACH_MODEL_SECONDS: z.coerce.number().positive().max(50).optional(),
});

export const SETTING_NAMES = Object.keys(settingsSchema.shape);

export type Config = z.output<typeof settingsSchema>;

type Settings = Record<string, string | undefined>;

/** An empty setting counts as unset. */
export function parseConfig(settings: Settings): Config {
  const result = settingsSchema.safeParse(
    Object.fromEntries(Object.entries(settings).filter(([, value]) => value)),
  );
  if (!result.success) throw new Error(`A setting is wrong:\n${z.prettifyError(result.error)}`);
  requireWholeModel(result.data);
  return result.data;
}

function requireWholeModel(config: Config): void {
  const { COACH_MODEL_PROVIDER: provider, COACH_MODEL_NAME, COACH_MODEL_KEY, COACH_MODEL_URL } = config;
  if (!(provider ?? COACH_MODEL_NAME ?? COACH_MODEL_KEY ?? COACH_MODEL_URL)) return;
  const needs = {
    none: [],
    // Either both or neither, so that the function's own token goes nowhere but to Google.
    vertex: (COACH_MODEL_KEY ?? COACH_MODEL_URL) ? (['COACH_MODEL_KEY', 'COACH_MODEL_URL'] as const) : [],
    anthropic: ['COACH_MODEL_NAME', 'COACH_MODEL_KEY'],
    'openai-compatible': ['COACH_MODEL_NAME', 'COACH_MODEL_URL'],
  } as const;
  const missing = provider ? needs[provider].find((name) => !config[name]) : 'COACH_MODEL_PROVIDER';
  if (missing) throw new Error(`A setting is missing: the AI coach’s model also needs ${missing}.`);
}

/** With an Auth emulator set, the Admin SDK accepts unsigned tokens: anyone could be anyone. */
export function refuseEmulatorsInProduction(environment: Settings, projectId: string | undefined): void {
  if (projectId?.startsWith('demo-')) return;
  const emulator = Object.keys(environment).find(
    (name) => name.endsWith('_EMULATOR_HOST') && environment[name],
  );
  if (emulator) throw new Error(`${emulator} is set on a real project. Remove it and deploy again.`);
}
