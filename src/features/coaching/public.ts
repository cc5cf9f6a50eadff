export { ActionRow, actionsAfter, DueDate, tickAction } from './coaching/action-row.tsx';
