import { pageCopySchema } from '#domain/site/page-copy.ts';
import { read } from '../content.ts';

export const copy = read('pages/blog', pageCopySchema);
