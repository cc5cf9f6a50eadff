import { globSync } from 'node:fs';
import { TURNED_OFF } from '#business';
import { isOffered } from '#domain/site/offered.ts';
import type { Part } from '#domain/site/parts.ts';
import { OPTIONAL_PAGES } from '#domain/site/shape.ts';
import { onDisk } from './content-path.ts';
import { readContentFile } from './read-content.ts';

const WORDS: Partial<Record<Part, RegExp>> = {
  mastermind: /\bmasterminds?\b/i,
  community: /\bcommunity\b/i,
  'course-builder': /\bcourse (builder|creation)\b/i,
  'brand-score': /\bbrand score\b/i,
  recovery: /\bPolar\b/,
  webinars: /\bwebinars?\b/i,
  affiliates: /\baffiliates?\b/i,
};

/** Lines of the selling copy that still speak of a part that is turned off. Only their writer can say what should stand instead. */
export function mentionsOfWhatIsOff(): string[] {
  const unused = Object.entries(OPTIONAL_PAGES).flatMap(([path, file]) => (isOffered(path) ? [] : file));
  return globSync(['pages/*.yaml', 'legal/*.md', '{help,chat,follow-up}.yaml'], { cwd: onDisk('content') })
    .filter((file) => !unused.includes(file))
    .flatMap((file) =>
      readContentFile(`content/${file}`)
        .replace(/^synonyms:[^]*/m, '')
        // Other wordings are never shown. Their lines stay, so that the rest keep their numbers.
        .replace(/^( *)alsoAsked:.*(\n\1 +- .*)*/gm, (list) => list.replace(/.+/g, ''))
        .split('\n')
        .flatMap((line, index) =>
          TURNED_OFF.filter((part) => !/^\s*#|\{if |screen:/.test(line) && WORDS[part]?.test(line)).map(
            (part) => `content/${file}, line ${index + 1}: this speaks of ${part}, which is turned off.`,
          ),
        ),
    );
}
