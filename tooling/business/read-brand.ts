import { brandSchema, type Brand } from '#domain/brand/brand.ts';
import { parseYaml } from '#domain/content/parse-yaml.ts';
import { readContentFile } from '../content/read-content.ts';

const FILE = 'content/brand.yaml';

export function readBrand(): Brand {
  const text = readContentFile(FILE)
    // Without quotes, YAML would take #1F6F6B for a comment.
    .replace(/(?<=:\s+)#([\da-f]{3}){1,2}\b( *\/ *#?\w+)?/gi, "'$&'")
    .replace(/^colou?rs?(?=:)/im, 'colours');
  return parseYaml(FILE, text, brandSchema);
}
