export { accountAt, userAt } from './account/account-at.ts';
export { accountLetter } from './account/account-letter.ts';
export { ifNoUser } from './account/auth-user.ts';
export { changeAccess, rereadMember, setGrants, setRole } from './account/change-access.ts';
export { enrol } from './account/enrol.ts';
export { inviteMember } from './account/invite-member.ts';
export { mirrorMarketingChoice } from './account/marketing-choice.ts';
export { membershipView, viewMembership } from './account/membership-view.ts';
export { eraseJob } from './account/privacy/erase.ts';
export { avatarOf } from './account/settings/avatar.ts';
export { scheduleTrialLetters } from './account/trial-letters.ts';
export { activityEntry, noteActivity, readRecentActivity, recentActivity } from './activity/activity.ts';
export { approvalOf, approvalView, requireApproval } from './approvals/approval.ts';
export { payments, paymentsOf, type PaymentRecord } from './billing/collections.ts';
export {
  hasCustomer,
  isSubscribed,
  linkCustomer,
  requireLinkable,
  stripeCustomerId,
} from './billing/link-customer.ts';
export { readFees } from './billing/read-fees.ts';
export { ledgerView, readLedger } from './billing/read-ledger.ts';
export { refuseRemovedPlans } from './billing/removed-plans.ts';
export { lastWebhook } from './billing/webhook-health.ts';
export {
  readLot,
  readLots,
  returnCredit,
  setCredits,
  noteAttendance,
  useCredit,
  type StoredLot,
} from './credits/ledger.ts';
export { giveCredits, takeBackCredits, wasGivenByHand } from './credits/by-hand.ts';
export { creditsQuery, creditsView, readCredits } from './credits/read-credits.ts';
export { seeNotices } from './inbox/change-inbox.ts';
export { addNotice, notify, notifyNow } from './inbox/notify.ts';
export { wantsEmailAbout } from './inbox/tell.ts';
export { purchases } from './offers/collections.ts';
export { queueRefund, refundPurchase } from './offers/refund-purchase.ts';
export { abandonPurchase, startPurchase, type Buyer } from './offers/start-purchase.ts';
export {
  companies,
  companyOrders,
  companyParams,
  companySeats,
  seatsOf,
  sponsors,
} from './organisations/collections.ts';
export { requireSponsor } from './organisations/require-sponsor.ts';
export { requireHeld } from './organisations/show-goals.ts';
export { pushTo } from './push/send.ts';
export { openToCoach, shares, unshareParts, unshareResponse } from './sharing/shares.ts';
export { coachOf } from './staff/coach-of.ts';
export { helpFor, zoneField } from './threads/help.ts';
export { MESSAGE_LIMIT, messagePage, newMessage } from './threads/shapes.ts';
