import { createContext, use } from 'react';
import { api } from '#lib/api/api.ts';
import type { Body, Reply } from '#lib/api/types.ts';
import { usePages, type Pages } from '#lib/api/use-pages.ts';

export type Post = Reply<'GET /api/community/posts'>['items'][number];

/** The board is the same for members and moderators, who reach it by different routes. */
export const ModeratorContext = createContext(false);

/** The posts on the board, one alone, or the replies to one. */
export function usePosts(query: {
  id?: string;
  parentId?: string;
}): Pages<Reply<'GET /api/community/posts'>> {
  const endpoint = use(ModeratorContext) ? 'GET /api/admin/community/posts' : 'GET /api/community/posts';
  return usePages(endpoint, { query });
}

export function writePost(
  isModerator: boolean,
  id: string,
  body: Body<'PUT /api/community/posts/{id}'>,
): Promise<unknown> {
  const request = { params: { id }, body };
  return isModerator
    ? api('PUT /api/admin/community/posts/{id}', request)
    : api('PUT /api/community/posts/{id}', request);
}
