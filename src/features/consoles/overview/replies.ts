import type { Reply } from '#lib/api/types.ts';

export type Overview = Reply<'GET /api/admin/overview'>;
export type Trends = Reply<'GET /api/admin/trends'>;
export type Revenue = Trends['revenue'][number];
