/** Lower-case words joined by hyphens, without accents: two spellings of one name give the same slug. */
export function slugify(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en-GB')} ${count === 1 ? one : many}`;
}

/** The first word that is not a title. */
export function firstName(name: string): string {
  const words = name.trim().split(/\s+/);
  return words.find((word) => !/^(dr|mr|mrs|ms|miss|mx|prof|professor|sir|dame)\.?$/i.test(word)) || 'there';
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The first letters of the first and last words. */
export function initials(name: string): string {
  const letters = name.normalize('NFC').match(/(?<!\S)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Lower-case words between single spaces, for matching what somebody typed. */
export function plainWords(text: string): string {
  return slugify(text).replaceAll('-', ' ');
}
