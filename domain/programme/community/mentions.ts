import { searchWords } from '#domain/text/search-words.ts';

interface Person {
  id: string;
  name: string;
}

/** An @ inside a word is part of an email address. */
const MENTION = /(?<![\p{L}\p{N}])@(?=\p{L})([^@\n]*)/gu;

/**
 * Those of the people whom a text names after an @, in any case and with or without accents. The fullest name wins,
 * and a first name alone counts only while it belongs to one of them.
 */
export function mentionedIn(text: string, people: Person[]): string[] {
  const named = [...new Map(people.map(({ id, name }) => [id, searchWords(name)]))];
  const found = [...text.matchAll(MENTION)].flatMap(([, following = '']) => {
    const words = searchWords(following.replace(/['’]s\b/g, ''));
    const whole = named.filter(([, name]) => name.length > 0 && name.every((word, at) => word === words[at]));
    const longest = Math.max(...whole.map(([, name]) => name.length));
    if (whole.length > 0) return whole.filter(([, name]) => name.length === longest);
    const byFirstName = named.filter(([, [first]]) => first === words[0]);
    return byFirstName.length === 1 ? byFirstName : [];
  });
  return [...new Set(found.map(([id]) => id))];
}
