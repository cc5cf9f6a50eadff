interface Shared {
  title: string;
  excerpt: string;
  tags: string[];
  url: string;
}

/** Spaces are written as %20, because a mail program shows a "+" as it is. */
function withQuery(address: string, query: Record<string, string>): string {
  return `${address}?${new URLSearchParams(query).toString().replaceAll('+', '%20')}`;
}

export function shareLinks({ title, excerpt, tags, url }: Shared): { label: string; href: string }[] {
  const hashtags = tags.map((tag) => tag.replace(/[^\p{L}\p{N}]/gu, '')).join();
  return [
    { label: 'LinkedIn', href: withQuery('https://www.linkedin.com/sharing/share-offsite/', { url }) },
    {
      label: 'X (Twitter)',
      href: withQuery('https://twitter.com/intent/tweet', { text: title, url, hashtags }),
    },
    { label: 'Facebook', href: withQuery('https://www.facebook.com/sharer/sharer.php', { u: url }) },
    { label: 'WhatsApp', href: withQuery('https://wa.me/', { text: `${title} ${url}` }) },
    { label: 'Email', href: withQuery('mailto:', { subject: title, body: `${excerpt}\r\n\r\n${url}` }) },
  ];
}
