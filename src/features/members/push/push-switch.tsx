import { useMutation, useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { ApiError } from '#domain/errors.ts';
import { api } from '#lib/api/api.ts';
import { Checkbox } from '#ui/form/fields.tsx';

async function pushManager(): Promise<PushManager> {
  await navigator.serviceWorker.register('/service-worker.js');
  return (await navigator.serviceWorker.ready).pushManager;
}

/** It does not wait for a worker, which may be blocked or still fetching the app. */
async function heldSubscription(): Promise<PushSubscription | null> {
  return (await navigator.serviceWorker.getRegistration())?.pushManager.getSubscription() ?? null;
}

async function turnOn(): Promise<void> {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new ApiError(
      'forbidden',
      'Notifications are blocked for this site. Allow them in your browser’s settings.',
    );
  }
  const { publicKey } = await api('POST /api/push/key');
  const subscription = await (
    await pushManager()
  )
    .subscribe({ userVisibleOnly: true, applicationServerKey: publicKey })
    .catch(() => {
      throw new ApiError(
        'unavailable',
        'Your browser could not reach its notification service. You will be told by email.',
      );
    });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await api('PUT /api/push/device', {
    body: { endpoint: subscription.endpoint, keys: { p256dh, auth } },
  }).catch(async (error: unknown) => {
    await subscription.unsubscribe();
    throw error;
  });
}

async function turnOff(): Promise<void> {
  const subscription = await heldSubscription();
  if (!subscription) return;
  await api('DELETE /api/push/device', { body: { endpoint: subscription.endpoint } });
  await subscription.unsubscribe();
}

/** The browser can still hold a subscription that a new password has ended. */
async function isOn(): Promise<boolean> {
  const subscription = await heldSubscription();
  return (
    subscription !== null && (await api('GET /api/push/devices')).endpoints.includes(subscription.endpoint)
  );
}

export function PushSwitch({ label }: { label: string }): ReactNode {
  const supported = 'PushManager' in window && 'serviceWorker' in navigator;
  const on = useQuery({
    queryKey: ['browser: push'],
    enabled: supported,
    queryFn: isOn,
  });
  const change = useMutation({
    mutationFn: (wanted: boolean) => (wanted ? turnOn() : turnOff()),
    onSettled: () => on.refetch(),
    retry: false,
  });

  if (!supported) {
    return (
      <p className="text-sm text-muted">
        This browser cannot show notifications. On an iPhone, add the app to your Home Screen first.
      </p>
    );
  }
  return (
    <div>
      <Checkbox
        label={label}
        checked={change.isPending ? change.variables : (on.data ?? false)}
        disabled={on.isPending || change.isPending}
        onChange={({ target }) => change.mutate(target.checked)}
      />
      {change.error && (
        <p role="alert" className="text-sm text-bad">
          {change.error.message}
        </p>
      )}
    </div>
  );
}
