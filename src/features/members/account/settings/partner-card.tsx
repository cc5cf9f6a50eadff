import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { Card } from '#ui/card.tsx';

export function PartnerCard(): ReactNode {
  return (
    <Card title="Partner">
      <a href={paths.partner} className="link">
        Your link, sign-ups and earnings
      </a>
    </Card>
  );
}
