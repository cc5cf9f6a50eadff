import { useEffect, useRef, type ReactNode } from 'react';
import { LEAD_FIELDS, type LeadField } from '#domain/leads/lead-fields.ts';
import { track } from '#lib/analytics.ts';
import { publicApi } from '#lib/api/public-api.ts';
import { TextField } from '#ui/form/fields.tsx';

export function MagnetFields({ names }: { names: LeadField[] }): ReactNode {
  return (
    <div className="grid gap-4 sm:grid-cols-2 sm:*:last:odd:col-span-2">
      {names.map((name) => (
        <TextField
          key={name}
          name={name}
          {...LEAD_FIELDS[name]}
          label={`${LEAD_FIELDS[name].label} *`}
          required
        />
      ))}
    </div>
  );
}

/** Counts one view for the conversion rate. A dialog's island starts only when it is first opened. */
export function useCountView(leadMagnetId: string, strategyId: string, { popupOnly = false } = {}): void {
  const counted = useRef(false);
  useEffect(() => {
    if (counted.current) return;
    counted.current = true;
    if (!popupOnly) track('lead_magnet_view', { label: leadMagnetId });
    const body = { leadMagnetId: popupOnly ? undefined : leadMagnetId, strategyId };
    // A view that goes uncounted is not worth troubling the visitor with.
    publicApi('POST /api/leads/views', { body }).catch(() => undefined);
  }, [leadMagnetId, strategyId, popupOnly]);
}
