export { callForHelp } from './coaching/call-for-help.ts';
export { handOver } from './coaching/hand-over.ts';
export { fromCoachView, readActions, readFromCoach } from './coaching/member-actions.ts';
export { writeToCoach } from './coaching/messages.ts';
export { addOwnAction, dropOwnActions, readOwnActions } from './coaching/own-actions.ts';
export { readStepsTaken } from './engagements/read.ts';
export { countFiles } from './sessions/files.ts';
export { keyCaseStudy, readOffered } from './proof/offered.ts';
export { readSentForms } from './forms/read-forms.ts';
