import { lazy, type ReactNode } from 'react';
import { useSearchParams } from 'wouter';

const CompaniesList = lazy(() => import('./companies-list.tsx'));
const CompanyDetail = lazy(() => import('./company-detail.tsx'));

export default function CompaniesScreen(): ReactNode {
  const id = useSearchParams()[0].get('id');
  return id ? <CompanyDetail key={id} id={id} /> : <CompaniesList />;
}
