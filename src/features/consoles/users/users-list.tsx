import { useState, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';
import { formatCount } from '#domain/text/counts.ts';
import { STATUS_OPTIONS } from '#features/members/public.ts';
import { Card } from '#ui/card.tsx';
import { Select } from '#ui/form/fields.tsx';
import { SearchField } from '#ui/form/search-field.tsx';
import { RefreshButton } from '#ui/refresh-button.tsx';
import { UsersTable, useUsers } from './users-table.tsx';

export function UsersList(): ReactNode {
  const [query, setQuery] = useSearchParams();
  const status = STATUS_OPTIONS.find(({ value }) => value === query.get('status'))?.value;
  const [search, setSearch] = useState<string>();
  const users = useUsers({ search, status });

  const pages = users.data?.pages;
  const total = pages && (pages[0]?.total ?? pages.flatMap(({ items }) => items).length);
  const more = search && users.hasNextPage ? '+' : '';
  return (
    <Card title={total === undefined ? 'Users' : `Users (${formatCount(total)}${more})`}>
      <div className="mb-6 grid items-end gap-3 sm:grid-cols-[1fr_12rem_auto]">
        <SearchField label="Email or name" placeholder="Search users by email..." onSearch={setSearch} />
        <Select
          name="status"
          label="Status"
          options={[{ value: '', label: 'All Status' }, ...STATUS_OPTIONS]}
          value={status ?? ''}
          onChange={({ target }) => setQuery(target.value ? { status: target.value } : {}, { replace: true })}
        />
        <RefreshButton query={users} />
      </div>
      <UsersTable users={users} narrowed={Boolean(search ?? status)} />
    </Card>
  );
}
