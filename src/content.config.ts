import { glob } from 'astro/loaders';
import { defineCollection } from 'astro:content';
import { articleSchema } from '#domain/blog/article.ts';

export const collections = {
  blog: defineCollection({
    loader: glob({ base: 'content/blog', pattern: '*.{md,mdx}' }),
    schema: articleSchema,
  }),
};
