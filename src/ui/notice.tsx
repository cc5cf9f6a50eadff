import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

const KINDS = {
  success: { Icon: CircleCheck, colour: 'text-good' },
  error: { Icon: CircleAlert, colour: 'text-bad' },
  info: { Icon: Info, colour: 'text-mind' },
  warning: { Icon: TriangleAlert, colour: 'text-caution' },
};

export type NoticeKind = keyof typeof KINDS;

export function NoticeIcon({ kind }: { kind: NoticeKind }): ReactNode {
  const { Icon, colour } = KINDS[kind];
  return <Icon size={18} className={`mt-0.5 shrink-0 ${colour}`} />;
}

interface Props {
  kind: NoticeKind;
  action?: ReactNode;
  children: ReactNode;
}

export function Notice({ kind, action, children }: Props): ReactNode {
  return (
    <div
      role={kind === 'error' ? 'alert' : 'status'}
      className="flex items-baseline gap-3 rounded-control bg-wash px-4 py-3 text-[0.9375rem]"
    >
      {/* The empty character gives the icon a baseline, so that it stays beside the text next to a tall button. */}
      <span aria-hidden className="flex before:content-['\200b']">
        <NoticeIcon kind={kind} />
      </span>
      <div className="flex min-w-0 flex-1 flex-wrap items-baseline justify-between gap-x-6 gap-y-1">
        <p className={kind === 'error' ? 'text-bad' : undefined}>{children}</p>
        {action}
      </div>
    </div>
  );
}
