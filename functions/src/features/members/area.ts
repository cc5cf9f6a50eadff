import { account } from './account/feature.ts';
import { activity } from './activity/feature.ts';
import { approvals } from './approvals/feature.ts';
import { billing } from './billing/feature.ts';
import { discountCodes } from './codes/feature.ts';
import { credits } from './credits/feature.ts';
import { inbox } from './inbox/feature.ts';
import { offers } from './offers/feature.ts';
import { organisations } from './organisations/feature.ts';
import { push } from './push/feature.ts';
import { sharing } from './sharing/feature.ts';
import { staff } from './staff/feature.ts';
import { threads } from './threads/feature.ts';

export const membersArea = [
  account,
  activity,
  approvals,
  billing,
  discountCodes,
  organisations,
  credits,
  inbox,
  offers,
  push,
  sharing,
  staff,
  threads,
];
