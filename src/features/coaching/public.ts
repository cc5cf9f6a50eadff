export { ActionRow, actionsAfter, DueDate, StepRow, tickAction } from './coaching/action-row.tsx';
