import type { ReactNode } from 'react';
import { useLocation } from 'wouter';
import { paths } from '#domain/site/paths.ts';
import { api } from '#lib/api/api.ts';
import { useRead } from '#lib/api/use-read.ts';
import { Card } from '#ui/card.tsx';
import { ConfirmButton } from '#ui/confirm-button.tsx';
import { ScreenHeader } from '#ui/screen-header.tsx';
import { Loaded } from '#ui/states.tsx';
import { FillForm } from './fill-form.tsx';

export default function FormPage({ id }: { id: string }): ReactNode {
  const query = useRead('GET /api/forms/{id}', { params: { id }, gcTime: 0 });
  const [, go] = useLocation();
  const leave = (): void => go(paths.engagement);
  return (
    <div className="grid max-w-2xl justify-items-start">
      <ScreenHeader title={query.data?.title ?? 'Form'} />
      <Loaded query={query}>
        {(form) => (
          <>
            <Card className="mb-4 w-full">
              <FillForm id={id} form={form} onSent={leave} />
            </Card>
            {Object.keys(form.answers).length > 0 && (
              <ConfirmButton
                variant="quiet"
                label="Delete my answers"
                onConfirm={() => api('DELETE /api/forms/{id}', { params: { id } }).then(leave)}
              >
                <p>They go for good, from your coach’s view too.</p>
              </ConfirmButton>
            )}
          </>
        )}
      </Loaded>
    </div>
  );
}
