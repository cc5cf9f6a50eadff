import { affiliates } from './affiliates/feature.ts';
import { analytics } from './analytics/feature.ts';
import { leads } from './leads/feature.ts';
import { newsletter } from './newsletter/feature.ts';
import { onboarding } from './onboarding/feature.ts';
import { salesChat } from './sales-chat/feature.ts';

export const salesArea = [affiliates, analytics, leads, newsletter, onboarding, salesChat];
