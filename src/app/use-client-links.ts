import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { screenAt, type Screen } from './screen.ts';

/**
 * Follows links to this shell's own screens without a page load. Features therefore write plain `<a href>`,
 * and need not know which side of the app a path is on.
 */
export function useClientLinks(screens: Screen[]): void {
  const [, navigate] = useLocation();

  useEffect(() => {
    function follow(event: MouseEvent): void {
      const link = (event.target as Element).closest('a');
      const wantsNewTab = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey || link?.target;
      if (!link || wantsNewTab || event.defaultPrevented || link.hash || link.origin !== location.origin)
        return;
      const screen = screenAt(screens, link.pathname);
      // A page load takes up a release that has arrived meanwhile.
      if (!screen || screen.usesGoogle || document.documentElement.dataset.outdated) return;

      event.preventDefault();
      link.closest('dialog')?.close();
      link.closest<HTMLElement>('[popover=auto]')?.hidePopover();
      navigate(link.pathname + link.search, { replace: link.href === location.href });
      document.getElementById('main')?.focus({ preventScroll: true });
      scrollTo(0, 0);
    }
    document.addEventListener('click', follow);
    return () => document.removeEventListener('click', follow);
  }, [screens, navigate]);
}
