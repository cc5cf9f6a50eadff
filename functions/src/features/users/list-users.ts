import * as z from 'zod';
import { defineRoute } from '#platform/http/route.ts';
import { members } from '#platform/people.ts';
import { pageOf, pageQuery, readPage } from '#platform/store/paging.ts';
import { membershipView, viewMembership } from '../account/public.ts';

export const listUsers = defineRoute({
  endpoint: 'GET /api/admin/users',
  summary: 'Members, newest first',
  access: 'admin',
  query: pageQuery,
  reply: pageOf(
    z.object({
      id: z.string(),
      name: z.string(),
      email: z.string(),
      membership: membershipView,
      createdAt: z.date(),
      lastActiveAt: z.date(),
    }),
  ),
  async handle(dependencies, { query }) {
    const page = await readPage(members.in(dependencies.db), 'createdAt', query);
    const items = page.items.map((user) => ({
      ...user,
      membership: viewMembership(dependencies, user.membership),
    }));
    return { ...page, items };
  },
});
