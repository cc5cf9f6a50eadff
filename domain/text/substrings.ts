/** A longer search is looked up by a part of this length, and what that finds is then sifted. */
const LONGEST_KEY = 12;
/** Only this much of each text can be found, which caps its keys at about 900. */
const SEARCHED_LENGTH = 80;

/** Letters that Unicode does not write as a plain letter and an accent. */
const PLAIN: Record<string, string> = { ß: 'ss', æ: 'ae', œ: 'oe', ø: 'o', đ: 'd', ł: 'l', ı: 'i', ς: 'σ' };

/** Without case, accents, apostrophes or extra spaces, so that two spellings of a name are the same text. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[ßæœøđłıς]/g, (letter) => PLAIN[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim();
}

/** Every short substring of the texts. Stored in an array, they let one `array-contains` find any part. */
export function searchKeys(...texts: string[]): string[] {
  const keys = new Set<string>();
  for (const text of texts) {
    const letters = Array.from(fold(text)).slice(0, SEARCHED_LENGTH);
    for (let start = 0; start < letters.length; start++) {
      let key = '';
      for (const letter of letters.slice(start, start + LONGEST_KEY)) keys.add((key += letter));
    }
  }
  return [...keys];
}

/** The key that every match of a search holds. In an address, what comes just before the @ says most. */
export function keyFor(search: string): string {
  const letters = Array.from(fold(search));
  const start = Math.max(0, letters.indexOf('@') + 1 - LONGEST_KEY);
  return letters.slice(start, start + LONGEST_KEY).join('');
}

export function matchesSearch(search: string, texts: string[]): boolean {
  return texts.some((text) => fold(text).includes(fold(search)));
}
