import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

/** Takes lead webhooks on loopback, after refusing the first `refusals` of them. */
export async function startCrm({ refusals = 0 } = {}) {
  const deliveries = [];
  const server = createServer(async (request, response) => {
    deliveries.push({ headers: request.headers, body: await text(request) });
    response.writeHead(deliveries.length <= refusals ? 503 : 204).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const key = Buffer.from('a key for this test only');
  const settings = {
    LEAD_WEBHOOK_URL: `http://127.0.0.1:${server.address().port}`,
    LEAD_WEBHOOK_SECRET: `whsec_${key.toString('base64')}`,
  };
  return { deliveries, key, settings };
}
