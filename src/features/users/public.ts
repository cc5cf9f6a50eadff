export { UsersTable, useUsers } from './users-table.tsx';
