const CAPTIONED =
  /<p>(<img\b[^>]*>|<a\b[^>]*><img\b[^>]*><\/a>)<\/p>\s*<p><em>((?:(?!<\/?(?:em|p)>)[^])+)<\/em><\/p>/g;
const QUOTED = /<p>(—(?:(?!<\/p>)[^])+<\/p>\s*<\/blockquote>)/g;

/**
 * Markdown has no captions. So a paragraph in italics straight under a picture is taken for one, and so is the last of a
 * quotation if it starts with a dash.
 */
export function withCaptions(html: string): string {
  return html.replace(CAPTIONED, '<figure>$1<figcaption>$2</figcaption></figure>').replace(QUOTED, '<p class="quoted">$1');
}
