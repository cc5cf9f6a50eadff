/** The path that a visitor sees. While building, Astro's own ends in `.html`. */
export function currentPath(url: URL): string {
  return url.pathname.replace(/(\/index)?\.html$/, '') || '/';
}
