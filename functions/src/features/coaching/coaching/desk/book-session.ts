import * as z from 'zod';
import {
  bookMemberSession,
  readSlots,
  readStanding,
  sessionForm,
  slotsQuery,
  slotsView,
  standingView,
} from '#functions/features/calendar/public.ts';
import { creditsQuery, creditsView, readCredits } from '#functions/features/members/public.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams } from '#platform/store/records.ts';
import { requireClient } from '../require-client.ts';

export const listClientSlots = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/session-slots',
  summary: 'The times at which a session can be booked for a client, and what would pay for each',
  access: 'coach',
  params: idParams,
  query: slotsQuery,
  reply: slotsView,
  handle: async (dependencies, { caller, params, query }) =>
    readSlots(dependencies, await requireClient(dependencies, caller, params.id), query, { isByStaff: true }),
});

export const bookClientSession = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/sessions/{sessionId}',
  summary: 'Book a session for a client, with their allowance or a credit of theirs, or move one',
  access: 'coach',
  params: idParams.extend({ sessionId: z.uuidv4() }),
  body: sessionForm.omit({ topic: true, answers: true }),
  reply: done,
  async handle(dependencies, { caller, params, body }) {
    const client = await requireClient(dependencies, caller, params.id);
    await bookMemberSession(dependencies, client, params.sessionId, body, caller);
    return {};
  },
});

export const readClientStanding = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/allowance',
  summary: 'What a client can book, and what is left of their allowance',
  access: 'coach',
  params: idParams,
  reply: standingView,
  handle: async (dependencies, { caller, params }) =>
    readStanding(dependencies, await requireClient(dependencies, caller, params.id)),
});

export const readClientCredits = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/credits',
  summary: 'A client’s session credits, and the same ledger of them that the client sees',
  access: 'coach',
  params: idParams,
  query: creditsQuery,
  reply: creditsView,
  handle: async (dependencies, { caller, params, query }) =>
    readCredits(dependencies, await requireClient(dependencies, caller, params.id), query.cursor),
});
