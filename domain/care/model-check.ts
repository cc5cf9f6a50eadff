import * as z from 'zod';
import { CONCERNS } from './kinds.ts';

/** A model that words a reply is asked this too. It can add a concern, and never take one away. */
export const MODEL_CHECK = `Set concern to "crisis" at any sign of danger to someone, to "unsure" if there may be one, to "medical" for a medical question, and otherwise to "none". A figure of speech is no sign.`;

export const modelConcern = z.enum(['none', ...CONCERNS]);
