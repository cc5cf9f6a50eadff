import type { ReactNode } from 'react';
import { COMPANY_NEVER_SEES, COMPANY_SEES } from '#domain/members/organisations/labels.ts';

export function WhatTheySee({ company }: { company: string }): ReactNode {
  const lists = { [`${company} sees`]: COMPANY_SEES, 'It never sees': COMPANY_NEVER_SEES };
  return (
    <div className="grid gap-4 rounded-control bg-wash p-4 text-[0.9375rem]">
      {Object.entries(lists).map(([heading, items]) => (
        <div key={heading}>
          <p className="font-semibold wrap-anywhere">{heading}</p>
          <ul className="mt-1 grid list-disc gap-1 pl-5">
            {items.map((item) => (
              <li key={item}>{item}</li>
            ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
