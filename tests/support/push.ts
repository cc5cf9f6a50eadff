import { createECDH, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';
import { pushDevices } from '#functions/features/members/push/collections.ts';

export const deviceKeys = () => ({
  p256dh: createECDH('prime256v1').generateKeys('base64url'),
  auth: randomBytes(16).toString('base64url'),
});

/** Gives a member a device, whose push service answers with its `status` and keeps the headers that it is sent. */
export async function newDevice(world, member) {
  const device = { status: 201, received: [] };
  const server = createServer(
    (request, response) => (device.received.push(request.headers), response.writeHead(device.status).end()),
  ).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  await pushDevices
    .in(world.db)
    .doc()
    .set({ memberId: member.id, endpoint: `http://127.0.0.1:${server.address().port}/`, keys: deviceKeys() });
  return device;
}
