import { posix } from 'node:path';
import { ApiError } from '#domain/errors.ts';
import type { RehearsalReport } from '#domain/publishing/rehearsal.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { isText } from '#providers/repository/blobs.ts';
import type { Change, Snapshot } from '#providers/repository/repository.ts';
import { loadRules } from './items.ts';
import { PICTURE } from './pictures.ts';
import { PLANS_FILE, plansWithMembersGone } from './plans-kept.ts';

/** A picture of one point, for each whose bytes cannot matter. */
const ANY_PICTURE = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNkYPhfDwAChwGA60e6kgAAAABJRU5ErkJggg==',
  'base64',
);

/** The content as it would be after a change. Only the logo and the changed file's own pictures are fetched. */
async function contentAfter(
  { repository }: Dependencies,
  { files }: Snapshot,
  file: string,
  change: Change['files'],
): Promise<Map<string, Uint8Array>> {
  const { decodeText } = await loadRules();
  const after = new Map<string, Uint8Array>();
  for (const [name, blob] of files) after.set(name, isText(name) ? await repository.read(blob) : ANY_PICTURE);
  for (const [name, bytes] of change)
    if (bytes) after.set(name, typeof bytes === 'string' ? ANY_PICTURE : bytes);
    else after.delete(name);

  const naming = [file, 'content/brand.yaml']
    .map((name) => decodeText(after.get(name) ?? Buffer.of()))
    .join()
    .replaceAll('%20', ' ')
    .toLowerCase();
  for (const [name, blob] of repository.lacks ? [] : files)
    if (PICTURE.test(name) && naming.includes(posix.basename(name).toLowerCase()))
      after.set(name, await repository.read(blob));
  return after;
}

export async function rehearseChange(
  dependencies: Dependencies,
  snapshot: Snapshot,
  file: string,
  change: Change['files'],
  shows = false,
): Promise<RehearsalReport> {
  return dependencies.rehearse(await contentAfter(dependencies, snapshot, file, change), { file, shows });
}

/** The build names a file and a line. Somebody who has that file open needs neither, and for another needs its name. */
export async function inEditorsWords(mistakes: string[], openFile?: string): Promise<string[]> {
  const { inPlainWords, itemAt, stemOf } = await loadRules();
  const reworded = mistakes.map((mistake) => {
    const [, file = '', says = ''] = /^(content\/.*?\.\w+)(?:, line \d+)?: (.*)/.exec(mistake) ?? [];
    if (!says) return mistake;
    // A clash between two files is reported against either.
    const isOwn = file === openFile || (openFile !== undefined && says.includes(openFile));
    return isOwn ? inPlainWords(says) : `In “${itemAt(file)?.label ?? stemOf(file)}”: ${inPlainWords(says)}`;
  });
  return [...new Set(reworded)];
}

/** Refuses a change that would stop the build or the deploy. What was already wrong elsewhere is not held against it. */
export async function requireSound(
  dependencies: Dependencies,
  snapshot: Snapshot,
  file: string,
  change: Change['files'],
): Promise<void> {
  const { mistakes, unconfirmed } = await rehearseChange(dependencies, snapshot, file, change);
  const isOwn = (line: string): boolean => line.startsWith(file);
  const withoutPlace = (line: string): string => line.replace(/, line \d+/, '');
  const doubts = [...mistakes.filter((line) => !isOwn(line)), ...unconfirmed.filter(isOwn)];
  const before = doubts.length > 0 ? await rehearseChange(dependencies, snapshot, '', new Map()) : undefined;
  const known = [...(before?.mistakes ?? []), ...(before?.unconfirmed ?? [])].map(withoutPlace);
  const plans = Buffer.from(change.get(PLANS_FILE) ?? '').toString();
  const problems = [
    ...(await plansWithMembersGone(dependencies, await loadRules(), plans)),
    ...mistakes.filter(isOwn),
    ...doubts
      .filter((line) => !known.includes(withoutPlace(line)))
      .map((line) =>
        unconfirmed.includes(line) ? `${line}: confirm that you can prove this, or remove it.` : line,
      ),
  ];
  if (problems.length > 0) throw new ApiError('invalid', (await inEditorsWords(problems, file)).join('\n'));
}
