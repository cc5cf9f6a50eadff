/** Stands in for DNS, which is beyond loopback. It knows the names that are kept for examples, where DMARC is left to do. */
export function resolveSampleTxt(name: string): Promise<string[]> {
  if (!/(^|\.)example(\.(com|org|net))?$/.test(name))
    return Promise.reject(new Error('The local stack asks no name server.'));
  if (name.startsWith('_dmarc.')) return Promise.resolve([]);
  if (!name.includes('._domainkey.')) return Promise.resolve(['v=spf1 include:mail.example.com ~all']);
  return Promise.resolve(name.startsWith('default.') ? ['v=DKIM1; p=U2FtcGxl'] : []);
}
