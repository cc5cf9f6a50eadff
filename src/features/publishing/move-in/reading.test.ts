import * as fc from 'fast-check';
import { fromMarkdown } from 'mdast-util-from-markdown';
import { describe, expect, test } from 'vitest';
import { splitTags } from '#domain/content/tags.ts';
import { wordPressExport } from '#local/bench/wordpress-export.ts';
import { attachment, meta, term, upload, wxrFile } from '../../../../tests/support/moving-in.ts';
import { zipFile } from '../../../../tests/support/zip-file.ts';
import { categoriser } from './categorise.ts';
import { pictureFinder } from './find-pictures.ts';
import { convertPost } from './markdown/convert-post.ts';
import { writeMarkdown } from './markdown/write-markdown.ts';
import { readExport } from './sources/read-export.ts';
import { openZip } from '#lib/files/zip.ts';

const NOW = new Date('2026-06-10T09:00:00Z');

async function read(file, moved = {}) {
  const blog = await readExport(file, NOW);
  return blog.posts.map((post) => {
    const converted = convertPost(post, blog, new Map(Object.entries(moved)));
    const copies = new Map(converted.pictures.map(({ address }) => [address, address.replace(/.*\//, '')]));
    return { ...post, ...converted, markdown: writeMarkdown(converted.blocks, copies).trim() };
  });
}

const post = async (content, ...others) => (await read(wxrFile([{ id: 1, content }, ...others])))[0];
const standings = (posts) => posts.map(({ standing }) => standing);

describe('WordPress', () => {
  test.each([
    [
      'classic paragraphs',
      'One\nline\n\n<b>Two </b><b>more</b>\n\n&nbsp;\n\n<ul>\n<li>A</li>\n<li>B</li>\n</ul>',
      'One\\\nline\n\n**Two more**\n\n- A\n- B',
    ],
    [
      'block comments',
      '<!-- wp:paragraph -->\n<p>One\ntwo</p>\n<!-- /wp:paragraph --><!-- wp:more --><!--more--><!-- /wp:more -->',
      'One two',
    ],
    [
      'a caption',
      `Before [caption id="a" width="300"]<a href="${upload('a.jpg')}"><img src="${upload('a-300x200.jpg')}" alt="A tree"></a> In <em>May</em>[/caption] after`,
      'Before\n\n![A tree](a-300x200.jpg)\n\n*In May*\n\nafter',
    ],
    [
      'a video',
      'See:\n\nhttps://youtu.be/abcdefghijk\n\n[embed]https://vimeo.com/123[/embed]',
      'See:\n\n<Video url="https://youtu.be/abcdefghijk" />\n\n<Video url="https://vimeo.com/123" />',
    ],
    ['headings that skip', '<h1>A</h1><h4><b>B</b></h4><h2></h2><h1>C</h1>', '## A\n\n### B\n\n## C'],
    [
      'a table with no headings',
      '<table><tr><td></td><td>B</td></tr><tr><td><p>1</p><p>2</p></td><td>10<sup>6</sup></td></tr></table>',
      '| –   | B   |\n| --- | --- |\n| 1 2 | 10⁶ |',
    ],
    [
      'brackets that are no shortcode',
      'So [sic] and [[gallery]] <code>[a b=c]</code>',
      'So \\[sic] and \\[gallery] `[a b=c]`',
    ],
  ])('%s', async (_, content, markdown) => {
    expect(await post(content)).toMatchObject({ markdown, notes: [] });
  });

  test('a gallery shows its pictures, by id or by parent, and a pattern its text', async () => {
    const others = [
      attachment(
        7,
        'a.jpg',
        `${meta('_wp_attachment_image_alt', 'Apples')}<excerpt:encoded>Ripe</excerpt:encoded>`,
      ),
      attachment(8, 'b.jpg', '<wp:post_parent>1</wp:post_parent>'),
      { id: 9, type: 'wp_block', content: '<p>Shared</p>' },
    ];
    expect(await post('[gallery ids="7"][gallery]<!-- wp:block {"ref":9} /-->', ...others)).toMatchObject({
      markdown: '![Apples](a.jpg)\n\n*Ripe*\n\n![A picture from “Sample 1”](b.jpg)\n\nShared',
      notes: [expect.stringMatching(/1 picture needs a description/)],
    });
  });

  test('what cannot be carried is listed', async () => {
    const { markdown, notes } = await post(
      '<!-- wp:latest-posts {"n":3} /-->[contact-form-7 id="4"][box tint="red"]Kept[/box]<iframe src="https://maps.example/1"></iframe><form><input></form><script>go()</script>',
    );
    expect(markdown).toBe('Kept\n\n[See it on maps.example](https://maps.example/1)');
    expect(notes.join()).toMatch(/latest-posts.*contact-form-7.*\[box\].*script.*form.*maps\.example/);
    const others = [
      { id: 1, more: '<wp:comment><wp:comment_id>1</wp:comment_id></wp:comment>' },
      { id: 2, status: 'trash' },
      { id: 3, type: 'product' },
    ];
    expect((await readExport(wxrFile(others), NOW)).leftBehind).toEqual([
      '1 comment',
      '1 deleted post',
      '1 “product” item',
    ]);
  });

  test('a title loses its markup, a post with none is given one, and its details come along', async () => {
    const more =
      term('category', 'Uncategorized') +
      term('category', 'Work &amp; rest') +
      term('post_tag', '東京') +
      meta('_thumbnail_id', 7) +
      meta('_wp_old_slug', 'first');
    const [one, two] = await read(
      wxrFile([{ id: 1, title: 'A <em>b</em> &amp; c', more }, { id: 2, title: '' }, attachment(7, 'a.jpg')]),
    );
    expect(one).toMatchObject({
      title: 'A b & c',
      date: '2020-03-05',
      author: 'Łukasz Sample',
      categories: ['Work & rest'],
      tags: ['東京'],
      cover: { address: upload('a.jpg') },
      addresses: ['https://old.example/2020/03/sample-1/', '/?p=1', 'https://old.example/2020/03/first/'],
    });
    expect(two.title).toBe('Some words.');
  });

  test('a link into the old site leads to the new page, or is taken off', async () => {
    const content =
      '<a href="http://www.old.example/2020/03/b/#top">B</a> <a href="/?p=3">C</a> <a href="/tag/x/">D</a> <a href="https://else.example/?p=3">E</a>';
    const [{ markdown, notes }] = await read(wxrFile([{ id: 1, content }]), { '/2020/03/b': '/blog/b' });
    expect(markdown).toBe('[B](/blog/b) C [D](/blog) [E](https://else.example/?p=3)');
    expect(notes).toEqual([expect.stringContaining('/?p=3')]);
  });

  test('only what everybody could read is public', async () => {
    const items = [
      {},
      { more: '<wp:post_password>secret</wp:post_password>' },
      { status: 'private' },
      { status: 'pending' },
      { status: 'future', date: '2030-01-01 12:00:00' },
      { status: 'future', date: '0000-00-00 00:00:00' },
      { content: 'Free [restrict level="1"]Paid[/restrict]' },
      { content: '<p>Free</p><!-- wp:jetpack/paywall /--><p>Paid</p>' },
      { more: meta('_jetpack_newsletter_access', 'paid_subscribers') },
      { more: meta('_jetpack_newsletter_access', 'everybody') },
    ].map((item, id) => ({ id, ...item }));
    expect(standings(await read(wxrFile(items))).join(' ')).toBe(
      'public password private draft scheduled draft paid paid paid public',
    );
    expect(standings(await read(wxrFile([{ id: 1 }, { id: 2, type: 'memberpressrule' }])))).toEqual([
      'unsure',
    ]);
  });

  test('a file reads the same with a mark, CRLF, a plugin’s warning, a control character, or zipped in parts', async () => {
    const [clean, other] = [1, 2].map((id) => wordPressExport([{ id, content: 'Zażółć\n\nTwo' }]));
    const expected = await read(new File([clean], 'a.xml'));
    for (const saved of [
      `\uFEFF${clean.replaceAll('\n', '\r\n')}`,
      `<br><b>Warning</b>: x\n${clean}\nDone`,
      clean.replace('<channel>', '<channel>\u000B&nbsp;'),
    ])
      expect(await read(new File([saved], 'a.txt'))).toEqual(expected);
    expect(
      await read(await zipFile({ 'x/1.xml': clean, 'x/2.xml': other, '__MACOSX/x/._1.xml': 'x' })),
    ).toHaveLength(2);
  });
});

test.each([
  ['cut short', wordPressExport([{ id: 1 }]).slice(0, -40), /damaged or cut short, at line \d+/],
  ['with a bare ampersand', wordPressExport([{ id: 1, more: '<a>Q & A</a>' }, { id: 2 }]), /damaged/],
  ['in another encoding', Buffer.from(wordPressExport([{ id: 1, title: 'Café' }]), 'latin1'), /not in UTF-8/],
  ['a feed', '<?xml version="1.0"?><rss><channel></channel></rss>', /not a WordPress export/],
  ['empty of posts', wordPressExport([]), /no posts/],
  ['half of Ghost’s', '{"db":[{"data":{"posts":[', /not a whole Ghost export/],
  ['half of a zip', 'PK\u0003\u0004', /not a whole zip/],
  ['a letter', 'Dear Sam', /not the export of a blog/],
])('a file that is %s is refused, and says why', async (_, content, why) => {
  await expect(readExport(new File([content], 'file'), NOW)).rejects.toThrow(why);
});

test('an export over the limit is refused unread', async () => {
  await expect(readExport({ size: 201 * 2 ** 20 }, NOW)).rejects.toThrow('at most 200 MB');
});

test('Substack’s posts come without its buttons, and its paid ones are held back', async () => {
  const rows = [
    'post_id,post_date,is_published,type,audience,title,subtitle',
    '1.open,2021-05-01T23:30:00.000Z,true,newsletter,everyone,"Open, at last",Why',
    '2.paid,2021-05-02T10:00:00.000Z,true,newsletter,only_paid,Paid,',
    '3.teaser,2021-05-03T10:00:00.000Z,true,newsletter,everyone,Teaser,',
    '4.idea,,false,newsletter,everyone,Idea,',
    '5.signed-up,2021-05-03T10:00:00.000Z,true,newsletter,only_free,Signed up,',
  ];
  const posts = await read(
    await zipFile({
      'posts.csv': `\uFEFF${rows.join('\r\n')}\r\n`,
      'posts/1.open.html':
        '<div class="captioned-image-container"><figure><a class="image-link" href="https://cdn.example/a.jpeg"><img src="https://cdn.example/a.jpeg" alt="Dawn"></a></figure></div><p>Hi <span class="mention-wrap" data-attrs=\'{"name":"Sam"}\'></span><a class="footnote-anchor" href="#footnote-1">1</a></p><div class="subscription-widget-wrap-editor"><p>Subscribe</p></div><div class="footnote"><a class="footnote-number" href="#a">1</a><div class="footnote-content"><p>Note</p></div></div>',
      'posts/2.paid.html': '<p>Paid</p>',
      'posts/3.teaser.html': '<p>Free</p><div class="paywall-jump"></div><p>Paid</p>',
      'posts/4.idea.html': '<p>Idea</p>',
      'posts/5.signed-up.html': '<p>Hello</p>',
    }),
  );
  expect(standings(posts)).toEqual(['public', 'paid', 'paid', 'draft', 'paid']);
  expect(posts[0]).toMatchObject({
    title: 'Open, at last',
    summary: 'Why',
    addresses: ['/p/open'],
    cover: { alt: 'Dawn' },
    markdown: 'Hi Sam¹\n\n1. Note',
  });
});

test('Ghost’s posts come with their tags and authors, and only the public ones are public', async () => {
  const html =
    '<p><a href="__GHOST_URL__/two/">Two</a></p><figure class="kg-bookmark-card"><a class="kg-bookmark-container" href="https://else.example/"><div class="kg-bookmark-title">Else</div><img src="https://else.example/icon.png"></a></figure>';
  const posts = [
    { html, feature_image: '__GHOST_URL__/content/images/a.jpg' },
    { visibility: 'members' },
    { visibility: 'tiers' },
    { status: 'sent' },
    { status: 'draft', published_at: null },
    { status: 'scheduled', published_at: '2030-01-01T09:00:00.000Z' },
    { type: 'page' },
  ].map((one, id) => ({
    id: `p${id}`,
    title: 'T',
    slug: `s${id}`,
    html: '<p>Text</p>',
    status: 'published',
    visibility: 'public',
    published_at: '2021-05-01T10:00:00.000Z',
    ...one,
  }));
  const data = {
    posts,
    tags: ['Later', '#staff', 'Main'].map((name, id) => ({ id, name })),
    posts_tags: [2, 1, 0].map((sort_order, tag_id) => ({ post_id: 'p0', tag_id, sort_order })),
    users: [{ id: 'u', name: 'Ελένη Sample', email: 'eleni@example.com' }],
    posts_authors: [{ post_id: 'p0', author_id: 'u' }],
    posts_meta: [{ post_id: 'p0', feature_image_alt: 'A wall' }],
  };
  const file = (more) =>
    new File([JSON.stringify({ db: [{ meta: {}, data: { ...data, ...more } }] })], 'ghost.json');
  const moved = await read(file(), { '/two': '/blog/two' });
  expect(standings(moved).join(' ')).toBe('public paid paid private draft scheduled public');
  expect(moved[0]).toMatchObject({
    markdown: '[Two](/blog/two)\n\n[Else](https://else.example/)',
    author: 'Ελένη Sample',
    categories: ['Main'],
    tags: ['Later'],
    addresses: ['/s0'],
    cover: { alt: 'A wall' },
  });
  expect(moved[6].kind).toBe('page');
  expect(standings(await read(file({ settings: [{ key: 'is_private', value: 'true' }] })))).not.toContain(
    'public',
  );
});

test('whatever the HTML, the Markdown has no HTML, no component and no link that runs', async () => {
  const pieces = [
    '<script>go()</script>',
    '&lt;script&gt;go()&lt;/script&gt;',
    '&lt;Callout&gt;',
    '<img src=x onerror=go()>',
    '<a href="javascript:go()">',
    '<a href=" JaVa\tScript:go()">',
    '</a>',
    '<svg onload=go()>',
    '<iframe src="javascript:go()"></iframe>',
    '[a](javascript:go())',
    '<b>',
    '</b>',
    '<i>',
    '<code>',
    '</code>',
    '`',
    '<pre>',
    '</pre>',
    '```',
    '<table><tr><td>',
    '<li>',
    '<h2>',
    '<blockquote>',
    '<br>',
    '\n\n',
    '\\',
    'word ',
    '<!--',
    '--&gt;',
  ];
  const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
  await fc.assert(
    fc.asyncProperty(fc.array(fc.constantFrom(...pieces), { maxLength: 14, size: 'max' }), async (chosen) => {
      const { markdown } = await post(chosen.join(''));
      const nodes = all(fromMarkdown(markdown));
      expect(nodes.filter(({ type, url = '' }) => type === 'html' || /script:/i.test(url))).toEqual([]);
      expect(splitTags(markdown).filter((piece) => 'name' in piece)).toEqual([]);
    }),
    { numRuns: 400 },
  );
});

test('a blog keeps its twelve most used categories, and the rest become tags', () => {
  const posts = [...'abcdefghijklmm'].map((name) => ({ categories: [name, 'extra'], tags: ['t'] }));
  const categorise = categoriser(posts);
  expect([categorise(posts[13]), categorise(posts[11])]).toEqual([
    { category: 'm', tags: ['extra', 't'] },
    { category: 'General', tags: ['l', 'extra', 't'] },
  ]);
});

test('a picture is the original from its own month, and a site that is silent is soon left alone', async () => {
  const zip = await openZip(
    await zipFile({
      'uploads/2020/03/é.jpg': 'March',
      'uploads/2020/04/é.jpg': 'April',
      'uploads/2020/04/b.jpg': 'B',
    }),
  );
  const asked = [];
  const finder = pictureFinder(
    zip,
    (address) => (asked.push(address), Promise.reject(Object.assign(new Error(), { code: 'conflict' }))),
  );
  expect(await (await finder.get(upload('%C3%A9-300x200.jpg'))).text()).toBe('March');
  for (let tries = 0; tries < 10; tries++) await expect(finder.get(upload('b.jpg'))).rejects.toThrow();
  expect(asked).toHaveLength(6);
});
