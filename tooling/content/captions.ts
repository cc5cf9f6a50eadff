const CAPTIONED =
  /<p>(<img\b[^>]*>|<a\b[^>]*><img\b[^>]*><\/a>)<\/p>\s*<p><em>((?:(?!<\/?(?:em|p)>)[^])+)<\/em><\/p>/g;

/** Markdown has no captions, so a paragraph in italics straight under a picture is taken for one. */
export function withCaptions(html: string): string {
  return html.replace(CAPTIONED, '<figure>$1<figcaption>$2</figcaption></figure>');
}
