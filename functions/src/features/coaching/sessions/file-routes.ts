import * as z from 'zod';
import type { StaffMember } from '#domain/members/staff/staff-member.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { defineRoute, done } from '#platform/http/route.ts';
import { idParams, recordId } from '#platform/store/records.ts';
import { requireClient } from '../coaching/require-client.ts';
import {
  addressOf,
  deleteFile,
  filesQuery,
  filesView,
  finishUpload,
  listFiles,
  startUpload,
  uploadBody,
  type Asker,
} from './files.ts';

const UPLOADS = { requests: 60, minutes: 10 };

const fileParams = z.object({ fileId: recordId });
const clientFile = idParams.extend(fileParams.shape);
const begun = z.object({ id: z.string(), uploadUrl: z.string() });
const address = z.object({ url: z.string() });

async function asCoach(dependencies: Dependencies, caller: StaffMember, id: string): Promise<Asker> {
  return { member: await requireClient(dependencies, caller, id), coachId: caller.id };
}

const listOwnFiles = defineRoute({
  endpoint: 'GET /api/files',
  summary: 'The files shared with the member’s coach and by them, the latest first',
  access: 'member',
  query: filesQuery,
  reply: filesView,
  handle: (dependencies, { caller, query }) => listFiles(dependencies, { member: caller }, query),
});

const startOwnUpload = defineRoute({
  endpoint: 'POST /api/files',
  summary: 'Start a resumable upload of a file for the member’s coach',
  access: 'member',
  limit: UPLOADS,
  body: uploadBody,
  reply: begun,
  handle: (dependencies, { caller, body, raw }) =>
    startUpload(dependencies, { member: caller }, body, raw.header('Origin')),
});

const finishOwnUpload = defineRoute({
  endpoint: 'PUT /api/files/{fileId}',
  summary: 'Share a file with the member’s coach, now that all of it has arrived',
  access: 'member',
  params: fileParams,
  reply: done,
  handle: (dependencies, { caller, params }) => finishUpload(dependencies, { member: caller }, params.fileId),
});

const readOwnFile = defineRoute({
  endpoint: 'GET /api/files/{fileId}',
  summary: 'A short-lived address from which to download one of the member’s files',
  access: 'member',
  params: fileParams,
  reply: address,
  handle: (dependencies, { caller, params }) => addressOf(dependencies, { member: caller }, params.fileId),
});

const deleteOwnFile = defineRoute({
  endpoint: 'DELETE /api/files/{fileId}',
  summary: 'Delete one of the member’s files, whoever shared it',
  access: 'member',
  params: fileParams,
  reply: done,
  handle: (dependencies, { caller, params }) => deleteFile(dependencies, { member: caller }, params.fileId),
});

const listClientFiles = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/files',
  summary: 'The files shared with a client and by them, the latest first',
  access: 'coach',
  params: idParams,
  query: filesQuery,
  reply: filesView,
  handle: async (dependencies, { caller, params, query }) =>
    listFiles(dependencies, await asCoach(dependencies, caller, params.id), query),
});

const startClientUpload = defineRoute({
  endpoint: 'POST /api/admin/clients/{id}/files',
  summary: 'Start a resumable upload of a file for a client',
  access: 'coach',
  limit: UPLOADS,
  params: idParams,
  body: uploadBody,
  reply: begun,
  handle: async (dependencies, { caller, params, body, raw }) =>
    startUpload(dependencies, await asCoach(dependencies, caller, params.id), body, raw.header('Origin')),
});

const finishClientUpload = defineRoute({
  endpoint: 'PUT /api/admin/clients/{id}/files/{fileId}',
  summary: 'Share a file with a client, now that all of it has arrived',
  access: 'coach',
  params: clientFile,
  reply: done,
  handle: async (dependencies, { caller, params }) =>
    finishUpload(dependencies, await asCoach(dependencies, caller, params.id), params.fileId),
});

const readClientFile = defineRoute({
  endpoint: 'GET /api/admin/clients/{id}/files/{fileId}',
  summary: 'A short-lived address from which to download a client’s file',
  access: 'coach',
  params: clientFile,
  reply: address,
  handle: async (dependencies, { caller, params }) =>
    addressOf(dependencies, await asCoach(dependencies, caller, params.id), params.fileId),
});

const deleteClientFile = defineRoute({
  endpoint: 'DELETE /api/admin/clients/{id}/files/{fileId}',
  summary: 'Delete a file that a coach shared with a client',
  access: 'coach',
  params: clientFile,
  reply: done,
  handle: async (dependencies, { caller, params }) =>
    deleteFile(dependencies, await asCoach(dependencies, caller, params.id), params.fileId),
});

export const fileRoutes = [
  listOwnFiles,
  startOwnUpload,
  finishOwnUpload,
  readOwnFile,
  deleteOwnFile,
  listClientFiles,
  startClientUpload,
  finishClientUpload,
  readClientFile,
  deleteClientFile,
];
