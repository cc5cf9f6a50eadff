import { requireRoomFor } from '#domain/coaching/sessions/shared-file.ts';
import { ApiError } from '#domain/errors.ts';
import { api, request } from '#lib/api/api.ts';
import { saveFrom } from '#lib/files/save-from.ts';
import { abandonUpload, sendFile, UploadRefused, type Progress } from '#lib/files/send-file.ts';

/** A coach names the client. A member names nobody. */
export interface Whose {
  clientId?: string;
  sessionId?: string;
}

export function deleteFile({ clientId: id }: Whose, fileId: string): Promise<unknown> {
  return id
    ? api('DELETE /api/admin/clients/{id}/files/{fileId}', { params: { id, fileId } })
    : api('DELETE /api/files/{fileId}', { params: { fileId } });
}

export async function downloadFile({ clientId: id }: Whose, fileId: string): Promise<void> {
  const { url } = await (id
    ? api('GET /api/admin/clients/{id}/files/{fileId}', { params: { id, fileId } })
    : api('GET /api/files/{fileId}', { params: { fileId } }));
  saveFrom(url);
}

export async function shareFile(
  whose: Whose,
  file: File,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<void> {
  const { clientId: id, sessionId } = whose;
  requireRoomFor(file.size, []);
  const body = { name: file.name, size: file.size, sessionId };
  const { id: fileId, uploadUrl } = await (id
    ? request('POST /api/admin/clients/{id}/files', { params: { id }, body })
    : request('POST /api/files', { body }));
  try {
    await sendFile(uploadUrl, file, signal, onProgress);
  } catch (error) {
    abandonUpload(uploadUrl);
    // It would take up room until it is cleared away.
    deleteFile(whose, fileId).catch(() => undefined);
    throw error instanceof UploadRefused
      ? new ApiError('conflict', 'The upload was refused. Please try again.')
      : error;
  }
  await (id
    ? api('PUT /api/admin/clients/{id}/files/{fileId}', { params: { id, fileId } })
    : api('PUT /api/files/{fileId}', { params: { fileId } }));
}
