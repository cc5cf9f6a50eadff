import { randomUUID } from 'node:crypto';
import { demo, expect, nthMail } from './browser.ts';
import { callAs } from './call-as.ts';
import { linkIn } from './mail-links.ts';
import { PASSWORD, signedInAgain, uniqueEmail } from './stack.ts';

/** Sara Sample has a seat with two sessions at Sample Mill, and the owner is her coach. */
export async function seatAtACompany(request) {
  const asOwner = (...call) => callAs(request, demo('owner'), ...call);
  async function arrives(email, page, path, more) {
    const token = linkIn(await nthMail(request, email), page).hash.slice(1);
    await expect(await request.post(path, { data: { token, password: PASSWORD, ...more } })).toBeOK();
    return signedInAgain({ email, password: PASSWORD });
  }
  const [company, orderId] = [`companies/${randomUUID()}`, randomUUID()];
  const [email, sponsorEmail] = [uniqueEmail(), uniqueEmail()];
  const details = { name: 'Sample Mill', address: '', city: '', postalCode: '', country: 'GB', taxId: '' };
  await asOwner('PUT', `admin/${company}`, { ...details, billingEmail: uniqueEmail() });
  await asOwner('PUT', `admin/${company}/orders/${orderId}`, {
    ...{ plan: 'heart', seats: 1, sessions: 2, sharing: 'each', months: 12, price: '900', payBy: 'invoice' },
    startsOn: new Date(Date.now() - 864e5).toISOString().slice(0, 10),
  });
  await asOwner('POST', `admin/${company}/sponsors`, { name: 'Sample Sponsor', email: sponsorEmail });
  const sponsor = await arrives(sponsorEmail, '/set-password', '/api/account/password/reset');
  await callAs(request, sponsor, 'POST', `sponsor/${company}/invitations`, {
    orderId,
    people: `Sara Sample <${email}>`,
  });
  const client = await arrives(email, '/seat', '/api/seat-invitations/accept', { name: 'Sara Sample' });
  const [{ id }] = (await asOwner('GET', `admin/clients?search=${email}`)).items;
  return { client: { ...client, id }, sponsor };
}
