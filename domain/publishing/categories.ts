import { writtenList } from '#domain/content/written.ts';
import { sameWords } from '#domain/text/words.ts';
import { fieldsIn, withFields } from './fields.ts';

export const CATEGORIES_FILE = 'content/categories.yaml';

/** The text of the categories' file, with those of these that the blog lacks. */
export function withCategories(text: string, wanted: string[]): string {
  const present = writtenList.safeParse(fieldsIn(CATEGORIES_FILE, text).raw('blog')).data ?? [];
  const added = writtenList
    .parse([...new Set(wanted)])
    .filter((name) => !present.some((one) => sameWords(one, name)));
  return added.length > 0 ? withFields(CATEGORIES_FILE, text, { blog: [...present, ...added] }) : text;
}

/** The category that a post had on its old site, while its draft still names that. */
export function categoryBrought(draft: {
  file: string;
  text: string;
  movedIn?: { category: string };
}): string | undefined {
  const { file, text, movedIn } = draft;
  const named = movedIn && fieldsIn(file, text).text('category');
  return named && sameWords(named, movedIn.category) ? movedIn.category : undefined;
}
