import type { ComponentProps, ReactNode } from 'react';
import { Select } from './fields.tsx';

type Props = Omit<ComponentProps<typeof Select>, 'name' | 'options' | 'value' | 'defaultValue'> & {
  value?: string;
  defaultValue?: string;
};

/** Every zone that the browser knows, and the chosen one even if the browser calls it something else. */
export function TimeZoneField(props: Props): ReactNode {
  const zones = new Set([props.value ?? props.defaultValue ?? 'UTC', ...Intl.supportedValuesOf('timeZone')]);
  const options = [...zones].sort().map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));
  return <Select name="timeZone" options={options} {...props} />;
}
