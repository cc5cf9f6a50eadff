import { spell } from '#domain/place/spelling.ts';

export const INQUIRY_TYPES = {
  general: spell`General enquiry`,
  demo: 'Request a demo',
  pricing: 'Pricing and plans',
  support: 'Member support',
  partnership: 'Partnership',
  media: 'Media and press',
} as const;

export type InquiryType = keyof typeof INQUIRY_TYPES;
