import type { Reply } from '#lib/api/types.ts';

export type Company = Reply<'GET /api/sponsor/companies/{id}'>;
export type Order = Company['orders'][number];
/** Only a sponsor is sent goals. */
export type Person = Reply<'GET /api/admin/companies/{id}/seats'>['items'][number] & { goals?: string };
export type StaffCompany = Reply<'GET /api/admin/companies/{id}'>;
export type OwnCompanies = Reply<'GET /api/companies'>;
