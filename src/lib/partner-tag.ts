import { keptPartner, linkTag } from './link-tags.ts';

/** To send with a sign-up or a purchase. */
export function partnerTag(): string | undefined {
  const kept = keptPartner.get();
  return linkTag('ref') ?? (kept && kept.until > Date.now() ? kept.tag : undefined);
}
