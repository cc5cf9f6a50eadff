import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ContentError } from '#domain/content/content-error.ts';
import type { NavGroup, NavLink } from '#domain/site/navigation.ts';
import { isOffered } from '#domain/site/offered.ts';

/** A mistyped address in a menu would be a dead link on every page. */
export function checkMenus(builtSite: string, menus: Record<string, (NavLink | NavGroup)[]>): void {
  const problems = Object.values(menus)
    .flat()
    .flatMap((item) => ('links' in item ? item.links : item))
    .filter(({ href }) => {
      const file = join(builtSite, href.replace(/\/?([?#].*)?$/, ''));
      return (
        href.startsWith('/') && isOffered(href) && ![file, `${file}.html`].some((one) => existsSync(one))
      );
    })
    .map(
      ({ label, href }) =>
        `content/navigation.yaml: "${label}" leads to ${href}, and there is no page there. Correct the address, or delete that line.`,
    );
  if (problems.length > 0) throw new ContentError([...new Set(problems)].join('\n'));
}
