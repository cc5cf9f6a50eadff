import { globSync, readFileSync } from 'node:fs';

/** Pages that are a form or a tool, and so may load React. */
const TOOLS =
  /^\/(auth|signin|signup|login|supabase-auth|verify-email|lost-phone|seat|360|(re)?set-password|admin\/(login|invitation)|contact|onboarding|book(\/[\w-]+)?|buy(\/done)?|blog|search|demo|affiliate|readiness-assessment|newsletter\/\w+)$/;

interface BuiltPage {
  file: string;
  path: string;
  /** Which budget it is held to. */
  kind: 'public' | 'tool' | 'member' | 'admin';
}

function kindOf(path: string, html: string): BuiltPage['kind'] {
  if (html.includes('data-app="member"')) return 'member';
  if (html.includes('data-app="admin"')) return 'admin';
  return TOOLS.test(path) ? 'tool' : 'public';
}

/** Every page of a built site. A former address, which only redirects, is not one. */
export function pagesIn(directory: string): BuiltPage[] {
  return globSync('**/*.html', { cwd: directory })
    .sort()
    .flatMap((name) => {
      const [file, path] = [`${directory}/${name}`, `/${name.replace(/(^|\/)index\.html$|\.html$/, '')}`];
      const html = readFileSync(file, 'utf8');
      return html.includes('http-equiv="refresh"') ? [] : [{ file, path, kind: kindOf(path, html) }];
    });
}
