export { newMessage } from './conversations.ts';
export { findAnswer } from './find-answer.ts';
