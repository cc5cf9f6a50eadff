/** A made-up post, or another item of WordPress's. */
export interface SampleItem {
  id: number;
  title?: string;
  content?: string;
  slug?: string;
  /** From the site's root. */
  link?: string;
  type?: string;
  status?: string;
  date?: string;
  /** More of the item's XML. */
  more?: string;
}

export const OLD_SITE = 'https://old.example';

function itemOf(item: SampleItem): string {
  const { id, title = `Sample ${id}`, content = 'Some words.', slug = `sample-${id}`, more = '' } = item;
  const {
    link = `/2020/03/${slug}/`,
    type = 'post',
    status = 'publish',
    date = '2020-03-05 09:00:00',
  } = item;
  return `<item>
  <title><![CDATA[${title}]]></title>
  <link>${OLD_SITE}${link}</link>
  <dc:creator>sam</dc:creator>
  <guid isPermaLink="false">${OLD_SITE}/?p=${id}</guid>
  <content:encoded><![CDATA[${content}]]></content:encoded>
  <wp:post_id>${id}</wp:post_id>
  <wp:post_date>${date}</wp:post_date>
  <wp:post_date_gmt>${date}</wp:post_date_gmt>
  <wp:post_name>${slug}</wp:post_name>
  <wp:status>${status}</wp:status>
  <wp:post_type>${type}</wp:post_type>
  ${more}
</item>`;
}

/** A WXR file, for the benchmark and the tests. */
export function wordPressExport(items: SampleItem[]): string {
  return `<?xml version="1.0" encoding="UTF-8"?>
<rss version="2.0"><channel>
<wp:wxr_version>1.2</wp:wxr_version>
<wp:base_blog_url>${OLD_SITE}</wp:base_blog_url>
<wp:author><wp:author_login>sam</wp:author_login><wp:author_display_name>Łukasz Sample</wp:author_display_name></wp:author>
${items.map(itemOf).join('\n')}
</channel></rss>
`;
}
