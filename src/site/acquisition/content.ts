import { chatSchema } from '#domain/chat/knowledge.ts';
import { captureSchema } from '#domain/leads/capture-strategy.ts';
import { leadMagnets, read } from '../content.ts';

export const capture = read('capture', captureSchema(leadMagnets));
export const chat = read('chat', chatSchema);
