import type { ReactNode } from 'react';
import { MARKS } from '#business';
import { paths } from '#domain/site/paths.ts';
import { Rings } from './rings.tsx';

export function Logo({ name, href }: { name: string; href: string }): ReactNode {
  const { logo, 'dark-logo': dark, icon } = MARKS;
  const fit = 'h-auto max-h-10 w-auto max-w-full';
  return (
    <a
      href={href}
      className={`inline-flex min-h-11 items-center gap-2.5 font-serif text-[1.1875rem] leading-tight font-medium tracking-tight ${logo ? 'max-w-50' : ''}`}
    >
      {logo ? (
        <>
          {/* A logo that was drawn for paper keeps some behind it in the dark. */}
          <img
            src={paths.mark('logo')}
            alt={name}
            {...logo}
            className={`${fit} ${dark ? 'dark:hidden' : 'rounded-md dark:bg-ink dark:ring-4 dark:ring-ink'}`}
          />
          {dark && (
            <img
              src={paths.mark('dark-logo')}
              alt={name}
              {...dark}
              loading="lazy"
              className={`${fit} hidden dark:block`}
            />
          )}
        </>
      ) : (
        <>
          {icon ? (
            <img src={paths.mark('icon')} alt="" className="size-7.5 shrink-0" />
          ) : (
            <Rings className="size-7.5 shrink-0" />
          )}
          {name}
        </>
      )}
    </a>
  );
}
