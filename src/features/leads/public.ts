export { LeadsTable, useLeads } from './leads-table.tsx';
