export { callForHelp } from './coaching/call-for-help.ts';
export { handOver } from './coaching/hand-over.ts';
export { fromCoachView, readActions, readFromCoach } from './coaching/member-actions.ts';
