import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { paths } from '#domain/site/paths.ts';
import { formatCount } from '#domain/text/counts.ts';
import { capitalise } from '#domain/text/words.ts';
import { formatMoment } from '#domain/time/format.ts';
import { api } from '#lib/api/api.ts';
import type { Reply } from '#lib/api/types.ts';
import { Badge } from '#ui/badge.tsx';
import { Card } from '#ui/card.tsx';
import { Facts } from '#ui/facts.tsx';

type Health = Reply<'GET /api/health/checks'> & {
  /** Of this browser. Only Chromium tells its memory. */
  performance: { loadTimeMs: number; memoryMb: number | null; cpuCores: number };
};

const TONES = {
  healthy: 'good',
  configured: 'good',
  degraded: 'caution',
  unhealthy: 'bad',
  off: 'muted',
} as const;

async function check(): Promise<Health> {
  const server = await api('GET /api/health/checks');
  const { memory } = performance as { memory?: { usedJSHeapSize: number } };
  return {
    ...server,
    performance: {
      loadTimeMs: Math.round(performance.getEntriesByType('navigation')[0]?.duration || performance.now()),
      memoryMb: memory ? Math.round(memory.usedJSHeapSize / 1e6) : null,
      cpuCores: navigator.hardwareConcurrency,
    },
  };
}

export function useHealth(): UseQueryResult<Health> {
  return useQuery({ queryKey: ['GET /api/health/checks'], queryFn: check });
}

function Status({ of }: { of: Health['status'] }): ReactNode {
  return <Badge tone={TONES[of]}>{capitalise(of)}</Badge>;
}

export function HealthCards({
  status,
  environment,
  version,
  timestamp,
  services,
  performance: device,
}: Health): ReactNode {
  const json = (
    <a href={`${paths.health}?format=json`} className="link">
      View as JSON
    </a>
  );
  return (
    <div className="grid gap-5 lg:grid-cols-3">
      <Card title="System" aside={json}>
        <Facts
          facts={{
            Status: <Status of={status} />,
            Environment: capitalise(environment),
            Version: version,
            Timestamp: formatMoment(timestamp),
          }}
        />
      </Card>
      <Card title="Services">
        <ul className="grid gap-2.5 text-[0.9375rem]">
          {Object.entries(services).map(([name, state]) => (
            <li key={name} className="flex items-baseline justify-between gap-3">
              {capitalise(name)} <Status of={state} />
            </li>
          ))}
        </ul>
      </Card>
      <Card title="This device">
        <Facts
          facts={{
            'Load time': `${formatCount(device.loadTimeMs)} ms`,
            Memory: device.memoryMb === null ? 'This browser does not say' : `${device.memoryMb} MB`,
            'CPU cores': device.cpuCores,
          }}
        />
      </Card>
    </div>
  );
}
