import { stringify } from 'yaml';
import { CATEGORIES } from '#business';

/** The text of a new article: a draft, with the fields that most articles use. */
export function newArticle(title: string, category: string, today: string): string {
  return `---
${stringify({ title, publishDate: today }, { lineWidth: 0 })}# One of: ${CATEGORIES.blog.join(', ')}
category: ${category}
# Optional. Without an excerpt, the first paragraph is used. Separate tags with commas.
excerpt:
tags:
# Delete the next line to publish.
draft: true
---

Open with the problem that your reader has.

## Your first heading

Carry on from here.
`;
}
