import { lookup } from 'node:dns/promises';
import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';
import { ApiError } from '#domain/errors.ts';

/** How names are looked up, and which addresses may be called. Only tests give their own. */
export interface Network {
  resolve: (host: string) => Promise<string[]>;
  isPublic: (address: string) => Promise<boolean> | boolean;
}

/** Fetches from an address that a user gave. A host that does not answer is a `conflict`, since we are not the ones who are down. */
export type FetchPublic = (address: string, mostBytes: number) => Promise<{ type: string; bytes: Buffer }>;

const MOST_REDIRECTS = 5;
const TIMEOUT = 20_000;

export const INTERNET: Network = {
  resolve: async (host) =>
    (await lookup(host, { all: true, order: 'ipv4first' })).map(({ address }) => address),
  async isPublic(address) {
    const { default: ipaddr } = await import('ipaddr.js');
    const parsed = ipaddr.process(address);
    // The library takes whatever it has no name for as unicast, and only 2000::/3 of IPv6 is in public use.
    return (
      parsed.range() === 'unicast' && (parsed.kind() === 'ipv4' || parsed.match(ipaddr.parseCIDR('2000::/3')))
    );
  },
};

/** It connects to the very address that was checked, so a name cannot answer one way and then another. */
async function open(network: Network, url: URL | null, signal: AbortSignal): Promise<IncomingMessage> {
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password)
    throw new ApiError('invalid', 'It is not a plain web address.');
  const name = url.hostname.replace(/^\[|\]$/g, '');
  const addresses = await network.resolve(name);
  for (const address of addresses)
    if (!(await network.isPublic(address))) throw new ApiError('invalid', `${name} is not a public address.`);
  const [host] = addresses;
  if (!host) throw new Error(`${name} has no address.`);
  const { get } = url.protocol === 'https:' ? await import('node:https') : await import('node:http');
  return new Promise((resolve, reject) => {
    const headers = { Host: url.host, Accept: 'image/*', 'User-Agent': 'Mozilla/5.0 (compatible; Kokoro)' };
    const place = {
      host,
      port: url.port,
      path: url.pathname + url.search,
      servername: isIP(name) ? '' : name,
    };
    get({ ...place, headers, signal, agent: false }, resolve).on('error', reject);
  });
}

async function bodyOf(response: IncomingMessage, mostBytes: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > mostBytes)
      throw new ApiError('too_large', `It is over ${Math.round(mostBytes / 2 ** 20)} MB.`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

async function follow(
  network: Network,
  ...[address, mostBytes]: Parameters<FetchPublic>
): ReturnType<FetchPublic> {
  const signal = AbortSignal.timeout(TIMEOUT);
  let url = URL.parse(address);
  for (let hops = 0; hops <= MOST_REDIRECTS; hops++) {
    const response = await open(network, url, signal);
    const { statusCode: status = 0, headers } = response;
    if (status === 200)
      return { type: headers['content-type'] ?? '', bytes: await bodyOf(response, mostBytes) };
    response.destroy();
    if (status < 300 || status > 399 || !headers.location)
      throw new ApiError('not_found', `${url?.hostname} answered ${status}.`);
    url = URL.parse(headers.location, url?.href);
  }
  throw new ApiError('not_found', 'Its address redirects too many times.');
}

export function connectPublicWeb(network = INTERNET): FetchPublic {
  return (address, mostBytes) =>
    follow(network, address, mostBytes).catch((error: unknown) => {
      throw error instanceof ApiError
        ? error
        : new ApiError('conflict', `${URL.parse(address)?.hostname} could not be reached.`);
    });
}
