import { agreement } from './agreements/feature.ts';
import { coaching } from './coaching/feature.ts';
import { engagement } from './engagements/feature.ts';
import { forms } from './forms/feature.ts';
import { proof } from './proof/feature.ts';
import { sponsorReport } from './sponsor-report/feature.ts';

export const coachingArea = [agreement, coaching, engagement, forms, proof, sponsorReport];
