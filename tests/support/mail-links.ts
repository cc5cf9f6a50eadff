/** The first link in an email that leads to `path`. */
export function linkIn({ text }, path) {
  return new URL(text.match(/https?:\/\/\S+/g).find((link) => new URL(link).pathname === path));
}
