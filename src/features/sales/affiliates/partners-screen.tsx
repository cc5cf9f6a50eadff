import type { ReactNode } from 'react';
import { decimalsOf, inMainUnit } from '#domain/money/money.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { toast } from '#ui/toasts.tsx';
import { Applications } from './applications.tsx';
import { PartnerList } from './partner-list.tsx';

async function exportOwed(): Promise<void> {
  const { rows } = await api('POST /api/admin/partners/export');
  if (rows.length === 0)
    return toast('info', 'Nothing is owed', 'Commission is owed once its guarantee is over.');
  const { saveSheet } = await import('#lib/files/save-sheet.ts');
  await saveSheet('owed-to-partners', [
    ['Partner', 'Email', 'Reference', 'Amount', 'Currency'],
    ...rows.map(({ name, email, reference, amount, currency }) => [
      name,
      email,
      `ref-${reference}`,
      inMainUnit(amount, currency).toFixed(decimalsOf(currency)),
      currency.toUpperCase(),
    ]),
  ]);
}

export default function PartnersScreen(): ReactNode {
  return (
    <>
      <ScreenHeader
        title="Partners"
        actions={
          <ActionButton variant="secondary" pendingLabel="Exporting..." onPress={exportOwed}>
            Export what is owed
          </ActionButton>
        }
      />
      <div className="grid gap-5">
        <Applications />
        <PartnerList />
      </div>
    </>
  );
}
