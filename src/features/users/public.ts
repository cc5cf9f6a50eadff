export { AddUserButton } from './add-user.tsx';
export { UsersTable, useUsers } from './users-table.tsx';
