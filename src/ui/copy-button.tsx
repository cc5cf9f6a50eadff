import type { ReactNode } from 'react';
import { Button } from './button.tsx';
import { toast } from './toasts.tsx';

/** Where the browser will not copy, it shows the link to be copied by hand. */
export function CopyLinkButton({ link, isMain }: { link: string; isMain?: boolean }): ReactNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      toast('success', 'Link copied');
    } catch {
      toast('error', 'Your browser would not copy it', link);
    }
  }
  return (
    <Button variant={isMain ? 'primary' : 'secondary'} onClick={() => void copy()}>
      Copy link
    </Button>
  );
}
