import type { Transaction } from 'firebase-admin/firestore';
import * as z from 'zod';
import { requireRoomFor } from '#domain/coaching/sessions/shared-file.ts';
import { ApiError } from '#domain/errors.ts';
import { safeFileName } from '#domain/files/file-name.ts';
import type { Member } from '#domain/members/account/member.ts';
import { reachesCoach } from '#domain/members/account/privacy/sight.ts';
import { paths } from '#domain/site/paths.ts';
import { requiredLine } from '#domain/text/fields.ts';
import { after, DAY } from '#domain/time/durations.ts';
import { addNotice } from '#functions/features/members/public.ts';
import { audit } from '#platform/audit.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Done } from '#platform/http/route.ts';
import { defineJob, enqueue } from '#platform/jobs/job.ts';
import { members } from '#platform/people.ts';
import { memberFolder } from '#platform/personal-data/member-files.ts';
import { CONTENDED, recordId, requireFound } from '#platform/store/records.ts';
import { sharedFiles, sharedFileSchema, type SharedFile } from './collections.ts';
import { requireSession } from './read-session.ts';

/** Whose files they are, and their coach if it is the coach who asks. */
export interface Asker {
  member: Member;
  coachId?: string;
}

/** An upload address works for a week. */
const UPLOAD_OVER = 8 * DAY;

const folderOf = (memberId: string, id: string): `${string}/` => `${memberFolder(memberId)}shared/${id}/`;

const maySee = ({ member, coachId }: Asker, file: SharedFile): boolean =>
  !coachId || reachesCoach(member, file.begunAt);
const mayDelete = ({ coachId }: Asker, file: SharedFile): boolean => !coachId || file.from === 'coach';

async function findFile(
  { db }: Dependencies,
  asker: Asker,
  id: string,
  transaction?: Transaction,
): Promise<SharedFile | undefined> {
  const reference = sharedFiles.in(db, asker.member.id).doc(id);
  const file = (await (transaction ? transaction.get(reference) : reference.get())).data();
  return file && maySee(asker, file) ? file : undefined;
}

function auditCoach(
  dependencies: Dependencies,
  transaction: Transaction,
  asker: Asker,
  action: string,
): void {
  const subject = members.in(dependencies.db).doc(asker.member.id).path;
  if (asker.coachId) audit(dependencies, transaction, { actor: asker.coachId, action, subject });
}

export const filesQuery = z.object({ sessionId: recordId.optional() });

export const filesView = z.object({
  files: z.array(sharedFileSchema.omit({ isWhole: true }).extend({ id: z.string(), mayDelete: z.boolean() })),
});

export async function listFiles(
  { db }: Dependencies,
  asker: Asker,
  { sessionId }: z.output<typeof filesQuery>,
): Promise<z.input<typeof filesView>> {
  const all = sharedFiles.in(db, asker.member.id);
  const { docs } = await (sessionId ? all.where('sessionId', '==', sessionId) : all).get();
  const files = docs
    .map((one) => ({ ...one.data(), id: one.id, mayDelete: mayDelete(asker, one.data()) }))
    .filter((file) => file.isWhole && maySee(asker, file));
  return { files: files.sort((a, b) => b.begunAt.getTime() - a.begunAt.getTime()) };
}

export const uploadBody = z.object({
  name: requiredLine('The file’s name', 255),
  size: z.int().min(0),
  sessionId: recordId.nullable().default(null),
});

/** The last bytes can arrive after the upload was abandoned or deleted, or its member erased. */
export const clearUpload = defineJob({
  name: 'clear-upload',
  untilDone: true,
  payload: z.object({ memberId: z.string(), id: z.string() }),
  async run({ db, files }, { memberId, id }): Promise<void> {
    const reference = sharedFiles.in(db, memberId).doc(id);
    if ((await reference.get()).data()?.isWhole) return;
    await files.removeAll(folderOf(memberId, id));
    await reference.delete();
  },
});

/** A repeat starts a second upload. The one that is not finished is cleared away. */
export async function startUpload(
  dependencies: Dependencies,
  asker: Asker,
  { name: given, size, sessionId }: z.output<typeof uploadBody>,
  origin = new URL(dependencies.linkTo('/')).origin,
): Promise<{ id: string; uploadUrl: string }> {
  const { db, clock, files } = dependencies;
  const { id: memberId } = asker.member;
  requireRoomFor(size, []);
  if (sessionId) await requireSession(dependencies, memberId, sessionId);
  const [reference, name] = [sharedFiles.in(db, memberId).doc(), safeFileName(given)];
  const { id } = reference;
  const uploadUrl = await files.startUpload(folderOf(memberId, id) + name, { size, origin });
  await db.runTransaction(async (transaction) => {
    const { docs } = await transaction.get(sharedFiles.in(db, memberId));
    requireRoomFor(
      size,
      docs.map((one) => one.data()),
    );
    const from = asker.coachId ? 'coach' : 'member';
    transaction.create(reference, { name, size, from, sessionId, begunAt: clock.now(), isWhole: false });
    enqueue(dependencies, transaction, clearUpload, { memberId, id }, after(clock.now(), UPLOAD_OVER));
    auditCoach(dependencies, transaction, asker, 'client.upload-started');
  }, CONTENDED);
  return { id, uploadUrl };
}

export async function finishUpload(dependencies: Dependencies, asker: Asker, id: string): Promise<Done> {
  const { db, files } = dependencies;
  const { member } = asker;
  const { name, size } = requireFound(await findFile(dependencies, asker, id), 'file');
  if ((await files.find(folderOf(member.id, id) + name))?.size !== size)
    throw new ApiError('conflict', 'The file did not arrive whole. Please send it again.');
  await db.runTransaction(async (transaction) => {
    const file = requireFound(await findFile(dependencies, asker, id, transaction), 'file');
    if (file.isWhole) return;
    if (file.from === 'coach')
      await addNotice(dependencies, transaction, member, {
        key: 'coach-shared-file',
        kind: 'action',
        title: 'Your coach has shared a file',
        href: paths.coachTab('files'),
      });
    transaction.set(sharedFiles.in(db, member.id).doc(id), { ...file, isWhole: true });
    auditCoach(dependencies, transaction, asker, 'client.file-shared');
  }, CONTENDED);
  return {};
}

export async function addressOf(
  dependencies: Dependencies,
  asker: Asker,
  id: string,
): Promise<{ url: string }> {
  const file = await findFile(dependencies, asker, id);
  const { name } = requireFound(file?.isWhole ? file : undefined, 'file');
  return { url: await dependencies.files.downloadAddress(folderOf(asker.member.id, id) + name) };
}

export async function deleteFile(dependencies: Dependencies, asker: Asker, id: string): Promise<Done> {
  const { db, files } = dependencies;
  const file = await findFile(dependencies, asker, id);
  if (!file) return {};
  if (!mayDelete(asker, file))
    throw new ApiError('forbidden', 'Only they can delete a file that they shared.');
  // The bytes first, so that a failure leaves a row from which to try again.
  await files.removeAll(folderOf(asker.member.id, id));
  await db.runTransaction(async (transaction) => {
    transaction.delete(sharedFiles.in(db, asker.member.id).doc(id));
    auditCoach(dependencies, transaction, asker, 'client.file-deleted');
  });
  return {};
}

/** All that an admin is told. */
export async function countFiles({ db }: Dependencies, memberId: string): Promise<number> {
  return (await sharedFiles.in(db, memberId).where('isWhole', '==', true).count().get()).data().count;
}
