import { agreement } from './agreements/feature.ts';
import { coaching } from './coaching/feature.ts';
import { engagement } from './engagements/feature.ts';
import { forms } from './forms/feature.ts';
import { hours } from './hours/feature.ts';
import { proof } from './proof/feature.ts';
import { sessions } from './sessions/feature.ts';
import { sponsorReport } from './sponsor-report/feature.ts';
import { threeSixty } from './three-sixty/feature.ts';

export const coachingArea = [
  agreement,
  coaching,
  engagement,
  forms,
  hours,
  proof,
  sessions,
  sponsorReport,
  threeSixty,
];
