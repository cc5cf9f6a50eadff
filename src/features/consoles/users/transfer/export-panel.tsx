import { useState, type ReactNode } from 'react';
import { IMPORTS, type ImportKind } from '#domain/consoles/users/transfer/columns.ts';
import { plural } from '#domain/text/counts.ts';
import { api } from '#lib/api/api.ts';
import { ActionButton } from '#ui/action-button.tsx';
import { Card } from '#ui/card.tsx';
import { toast } from '#ui/toasts.tsx';
import { saveSheet } from '#lib/files/save-sheet.ts';

export function ExportPanel(): ReactNode {
  return (
    <div className="grid gap-5 md:grid-cols-2">
      <Export kind="leads">
        Their details, source, score, stage and whether they have agreed to marketing.
      </Export>
      <Export kind="members">
        Their contact details, plan, status and monthly value. Nothing that they wrote is included.
      </Export>
    </div>
  );
}

function Export({ kind, children }: { kind: ImportKind; children: ReactNode }): ReactNode {
  const [fetched, setFetched] = useState(0);
  async function save(): Promise<void> {
    setFetched(0);
    let page = await api('POST /api/admin/exports', { body: { kind } });
    const rows = [...page.rows];
    while (page.nextCursor) {
      setFetched(rows.length);
      page = await api('POST /api/admin/exports', { body: { kind, cursor: page.nextCursor } });
      rows.push(...page.rows);
    }
    await saveSheet(kind, [page.headings, ...rows]);
    toast('success', `Exported ${plural(rows.length, 'row')}`);
  }
  return (
    <Card title={IMPORTS[kind].label} aside="CSV">
      <p className="mb-5 text-muted">{children}</p>
      <ActionButton
        onPress={save}
        pendingLabel={fetched ? `${plural(fetched, 'row')} so far...` : 'Exporting...'}
      >
        Export {kind}
      </ActionButton>
    </Card>
  );
}
