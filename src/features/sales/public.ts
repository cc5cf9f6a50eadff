export { CallBackForm } from './leads/forms/call-back-form.tsx';
export { LeadsTable, useLeads } from './leads/leads-table.tsx';
export { keepEmailPicture } from './newsletter/writing/keep-picture.ts';
export { OnboardingOffer } from './onboarding/lazy-offer.ts';
export { ChatPanel } from './sales-chat/chat-panel.tsx';
export { resumeWatching } from './sales-chat/resume-watching.ts';
export { Transcript, type Line } from './sales-chat/transcript.tsx';
