import { stringify } from 'yaml';
import { CATEGORIES } from '#business';
import { ApiError } from '#domain/errors.ts';
import { lessonKey } from '#domain/programme/courses/lesson-key.ts';
import { addressFor } from '#domain/publishing/addresses.ts';
import { NEW_KINDS, type NewKind } from '#domain/publishing/shelves.ts';

interface Wanted {
  kind: NewKind;
  title: string;
  /** For a lesson: the file and the id of its course. */
  course?: { file: string; id: string };
}

function fieldsFor({ kind, title, course }: Wanted, name: string): object {
  switch (kind) {
    case 'article':
      return { title, publishDate: null, category: CATEGORIES.blog[0] };
    case 'guide':
      return { title, description: null, category: CATEGORIES.guides[0] };
    case 'offer':
      return { title, summary: null, price: null };
    case 'download':
    case 'agreement':
      return { title };
    case 'lesson':
      return { id: lessonKey(course?.id ?? '', name), title, summary: null, exercise: null };
    case 'course':
      return {
        id: name,
        title,
        description: null,
        shelf: 'core',
        category: null,
        level: 'Beginner',
        instructor: '{brand}',
      };
    case 'page':
      return {
        meta: { title, description: null },
        hero: { title, text: null },
        closing: { title: null, text: null },
      };
  }
}

/** The file that a new item starts as. `taken` is every file and draft that there is. */
export function newItem(wanted: Wanted, taken: string[]): { file: string; text: string } {
  const { kind, title, course } = wanted;
  const stem =
    kind === 'page'
      ? addressFor(title)
          .replace(/[^a-z\d]+/g, '-')
          .replace(/^-|-$/g, '')
      : addressFor(title);
  if (!stem) {
    const message = `The title makes its address, so it needs ${kind === 'page' ? 'a Latin letter' : 'a letter'} or a digit`;
    throw new ApiError('invalid', message, { title: message });
  }
  const folder = course?.file.replace(/\/course\.yaml$/, '') ?? `content/${NEW_KINDS[kind]}`;
  const names = taken
    .filter((file) => file.startsWith(`${folder}/`))
    .map((file) => addressFor(file.slice(folder.length + 1).replace(/\/.*|\.\w+$/, '')));
  const inUse = kind === 'lesson' ? names.map((name) => name.replace(/^\d+-/, '')) : names;
  let name = stem;
  for (let count = 2; inUse.includes(name); count++) name = `${stem}-${count}`;

  const yaml = stringify(fieldsFor(wanted, name), { lineWidth: 0, nullStr: '', singleQuote: true });
  if (kind === 'page') return { file: `${folder}/${name}.yaml`, text: yaml };
  if (kind === 'course') return { file: `${folder}/${name}/course.yaml`, text: yaml };
  const place = kind === 'lesson' ? `${Math.max(0, ...names.map((one) => parseInt(one) || 0)) + 1}-` : '';
  return { file: `${folder}/${place}${name}.md`, text: `---\n${yaml}---\n\n` };
}
