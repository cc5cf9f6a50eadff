import { existsSync, readdirSync } from 'node:fs';
import { readMinutes } from '#domain/blog/article.ts';
import type { Facts } from '#domain/content/facts.ts';
import { ContentError } from '#domain/content/content-error.ts';
import { parseYaml } from '#domain/content/parse-yaml.ts';
import { courseSchema, lessonSchema, SHELVES, type Course, type Lesson } from '#domain/courses/course.ts';
import { slugify } from '#domain/text/words.ts';
import { fromRoot } from '../root.ts';
import { lessonText } from './lesson-text.ts';
import { readMarkdownFolder } from './markdown-folder.ts';
import { readContentFile } from './read-content.ts';

const EXERCISE_MINUTES = 15;

/** Each folder of `content/courses`, shelf by shelf. */
export function readCourses(facts: Facts, folder = 'courses'): Course[] {
  const root = fromRoot('content', folder);
  const entries = existsSync(root) ? readdirSync(root, { withFileTypes: true }) : [];
  const courses: Course[] = [];
  for (const entry of entries.filter(({ name }) => !/^[.~#]/.test(name))) {
    const path = `content/${folder}/${entry.name}`;
    if (!entry.isDirectory()) {
      if (/\.(md|ya?ml)$/i.test(entry.name)) throw new ContentError(`${path}: move it into the folder of its course.`);
      continue;
    }
    const id = slugify(entry.name);
    if (!id || courses.some((course) => course.id === id))
      throw new ContentError(`${path}: its address, "${id}", is empty or is that of another course; rename it.`);
    const file = `${path}/course.yaml`;
    const fields = parseYaml(file, readContentFile(file), courseSchema, facts);
    courses.push({ ...fields, id, lessons: readLessons(`${folder}/${entry.name}`, facts) });
  }
  return courses.sort((a, b) => SHELVES.indexOf(a.shelf) - SHELVES.indexOf(b.shelf) || a.id.localeCompare(b.id));
}

/** The number in a file's name sets the order but is no part of the id, so reordering keeps members' progress. */
function readLessons(folder: string, facts: Facts): Lesson[] {
  const files = readMarkdownFolder(folder, lessonSchema, facts).sort((a, b) =>
    a.id.localeCompare(b.id, 'en', { numeric: true }),
  );
  if (files.length === 0) throw new ContentError(`content/${folder} has no lessons; add one, such as 1-welcome.md.`);
  const fileOf = new Map<string, string>();
  return files.map(({ id: name, file, fields, body }) => {
    const id = /^\d+-(.+)/.exec(name)?.[1];
    if (!id) throw new ContentError(`${file}: name it with its place in the course and a few words, like 1-welcome.md.`);
    if (fileOf.has(id)) throw new ContentError(`${file}: only its number differs from ${fileOf.get(id)}; rename one.`);
    fileOf.set(id, file);
    const minutes = fields.minutes ?? readMinutes(body) + EXERCISE_MINUTES;
    return { ...fields, id, minutes, ...lessonText(file, fields.title, body) };
  });
}
