import type { ReactNode } from 'react';
import { TextField } from '#ui/form/fields.tsx';

export function PercentField({ percent }: { percent: number | undefined }): ReactNode {
  return (
    <TextField
      name="percent"
      label="Commission, in percent"
      inputMode="decimal"
      defaultValue={percent}
      required
    />
  );
}

/** What is no number becomes 0, which the API refuses in words. */
export function readPercent(typed = ''): number {
  return Number(typed.replace('%', '').replace(',', '.')) || 0;
}
