/** Lower-case words joined by hyphens, without accents: two spellings of one name give the same slug. */
export function slugify(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\p{M}'’]/gu, '')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, '-')
    .replace(/^-|-$/g, '');
}

/** A name typed all in lower case gets its capitals. Any other is taken to be spelt as its owner wants. */
export function shownName(name: string): string {
  if (name !== name.toLowerCase()) return name;
  return name.replace(/ (?:van|von|der|den|de|da|di|du|la|le|bin)(?= )|[\p{L}\p{M}]+/gu, capitalise);
}

export function isTitle(word: string): boolean {
  return /^(dr|mr|mrs|ms|miss|mx|prof|professor|sir|dame)\.?$/i.test(word);
}

export function withoutTitles(name: string): string[] {
  return name.split(/\s+/).filter((word) => word && !isTitle(word));
}

export function firstName(name: string): string {
  return shownName(withoutTitles(name)[0] ?? '') || 'there';
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** The first letters of the first and last words. */
export function initials(name: string): string {
  const letters =
    withoutTitles(name)
      .join(' ')
      .normalize('NFC')
      .match(/(?<!\S)\p{L}/gu) ?? [];
  return [letters[0], letters.slice(1).at(-1)].join('').toUpperCase();
}

/** Lower-case words between single spaces, for matching what somebody typed. */
export function plainWords(text: string): string {
  return slugify(text).replaceAll('-', ' ');
}

/** Whether they differ only in letter case, accents and separators, as `Publish date` and `publishDate` do. */
export function sameWords(a: string, b: string): boolean {
  return slugify(a).replaceAll('-', '') === slugify(b).replaceAll('-', '');
}
