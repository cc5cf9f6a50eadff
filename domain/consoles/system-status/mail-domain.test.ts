import { expect, test } from 'vitest';
import { checkMailDomain } from './mail-domain.ts';

const ZONE = {
  'news.example.com': ['site-verification=1', 'v=spf1 include:_spf.google.com ~all'],
  'google._domainkey.news.example.com': ['v=DKIM1; k=rsa; p=U2FtcGxl'],
  '_dmarc.example.com': ['v=DMARC1; p=quarantine; sp=none'],
};

async function verdicts(changes, asked) {
  const resolve = async (name) => ({ ...ZONE, ...changes })[name] ?? [];
  const found = await checkMailDomain(resolve, {
    domain: 'news.example.com',
    smtpHost: 'smtp.gmail.com',
    ...asked,
  });
  return found.map(({ verdict }) => verdict).join(' ');
}

test.for([
  ['all three', {}, 'good good good'],
  ['two SPF records', { 'news.example.com': ['v=spf1 -all', 'v=spf1 mx ~all'] }, 'wrong good good'],
  [
    'SPF that lets anybody send',
    { 'news.example.com': ['v=spf1 include:_spf.google.com +all'] },
    'wrong good good',
  ],
  ['SPF for another service', { 'news.example.com': ['v=spf1 mx ~all'] }, 'unknown good good'],
  ['a withdrawn key', { 'google._domainkey.news.example.com': ['v=DKIM1; p='] }, 'good unknown good'],
  ['no DMARC', { '_dmarc.example.com': [] }, 'good good wrong'],
  ['DMARC with no policy', { '_dmarc.news.example.com': ['v=DMARC1; sp=none'] }, 'good good wrong'],
])('a domain with %s', async ([, changes, expected]) => {
  expect(await verdicts(changes)).toBe(expected);
});

test('Postmark’s records are under names of its own, and the owner gives one of them', async () => {
  const zone = {
    'pm-bounces.news.example.com': ['v=spf1 ip4:192.0.2.1 -all'],
    '2026pm._domainkey.news.example.com': ['k=rsa;p=U2Ft'],
  };
  const smtpHost = 'smtp.postmarkapp.com';
  expect(await verdicts({}, { smtpHost, selector: '2026pm' })).toBe('wrong wrong good');
  expect(await verdicts(zone, { smtpHost })).toBe('good unknown good');
  expect(await verdicts(zone, { smtpHost, selector: '2026pm._domainkey.news.example.com' })).toBe(
    'good good good',
  );
});

test('a name server that does not answer is never taken for a missing record', async () => {
  const found = await checkMailDomain(() => Promise.reject(new Error('ETIMEOUT')), {
    domain: 'example.com',
    smtpHost: '',
  });
  expect(found.map(({ verdict }) => verdict)).toEqual(['unknown', 'unknown', 'unknown']);
});
