import type { Reply } from '#lib/api/types.ts';

export type Dashboard = Reply<'GET /api/dashboard'>;
