import { extractText } from 'unpdf';
import { expect } from 'vitest';
import { newBillingWorld } from './billing-world.ts';
import { newCompany } from './companies.ts';
import { newEngagement } from './engagements.ts';

/** An engagement on its first day, whose member has a seat at the company that sponsors it. */
export async function newSponsored() {
  const scene = await newEngagement(await newBillingWorld());
  const { world, owner, coach, member, act } = scene;
  const company = await newCompany({ world, admin: owner });
  const orderId = await company.sell({ seats: 6 });
  const { seatId } = await company.seat(orderId, member);
  await act('PATCH ~e', { companyId: company.id }, coach);
  return { ...scene, company, orderId, seatId };
}

export async function textOfPdf(response) {
  const { text } = await extractText(new Uint8Array(await response.arrayBuffer()), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

/** The words of the PDF that a route answers with. */
export async function pdfAt(world, path, { token }) {
  const response = await world.api.request(path, { headers: { Authorization: `Bearer ${token}` } });
  expect(response.headers.get('Content-Type'), path).toBe('application/pdf');
  return textOfPdf(response);
}
