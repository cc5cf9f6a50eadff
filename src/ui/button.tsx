import type { ComponentProps, ReactNode } from 'react';
import { isOffered } from '#domain/site/offered.ts';
import { classNames } from './class-names.ts';

const VARIANTS = {
  primary: 'border-action bg-action text-paper hover:opacity-85',
  secondary: 'border-edge hover:bg-wash',
  quiet: 'border-transparent hover:bg-wash',
};

const SIZES = {
  regular: 'min-h-11 px-4 py-2 text-[0.9375rem]',
  large: 'min-h-12 px-5.5 py-2.5',
  icon: 'size-11 shrink-0',
  chip: 'min-h-9 px-2.5 text-[0.8125rem] aria-pressed:border-ink aria-pressed:bg-ink aria-pressed:text-paper',
};

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  className?: string;
}

function buttonClass({ variant = 'primary', size = 'regular', className }: Look): string {
  return classNames(
    'inline-flex items-center justify-center gap-2 rounded-control border text-center leading-snug font-semibold transition disabled:opacity-55 aria-disabled:opacity-55',
    VARIANTS[variant],
    SIZES[size],
    className,
  );
}

export function Button({ variant, size, className, ...props }: Look & ComponentProps<'button'>): ReactNode {
  return <button type="button" className={buttonClass({ variant, size, className })} {...props} />;
}

/** One that leads to something which the site does not have is not shown. */
export function ButtonLink({ variant, size, className, ...props }: Look & ComponentProps<'a'>): ReactNode {
  if (!isOffered(props.href ?? '')) return null;
  return <a className={buttonClass({ variant, size, className })} {...props} />;
}
