import type { ReactNode } from 'react';
import { ImportPanel } from './import-panel.tsx';

export default function ListPanel(): ReactNode {
  return <ImportPanel isList />;
}
