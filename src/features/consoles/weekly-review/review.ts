import type { Reply } from '#lib/api/types.ts';

export type Review = Reply<'GET /api/weekly-review'>;
