import { expect, test } from 'vitest';
import { OPTIONAL_PAGES, shapeOf } from './shape.ts';

test('a page goes with its file or its part, and any other file is a page of the owner’s', () => {
  const files = [
    ...Object.values(OPTIONAL_PAGES),
    'pages/home.yaml',
    'pages/retreats.yaml',
    'pages/_draft.yaml',
    'pages/analytics.yaml',
  ];
  const { gone, turnedOff, ownPages } = shapeOf(
    files.filter((file) => !/blog|about/.test(file)),
    ['webinars'],
  );
  expect(turnedOff).toEqual(['webinars', 'blog']);
  expect(gone).toEqual(
    expect.arrayContaining(['/about', '/blog', '/rss.xml', '/webinars', '/personal-branding']),
  );
  expect(gone).not.toContain('/analytics');
  expect(ownPages).toEqual(['retreats', 'analytics']);
});
