import type { Transaction } from 'firebase-admin/firestore';
import type { Agreement, Signature } from '#domain/coaching/agreements/agreement.ts';
import { yetToSign } from '#domain/coaching/agreements/parties.ts';
import { paths } from '#domain/site/paths.ts';
import { accountLetter, sponsors } from '#functions/features/members/public.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import type { Letter } from '#platform/mail/letter.ts';
import { members, staff } from '#platform/people.ts';
import { readEach } from '#platform/store/records.ts';
import { agreementAt } from './collections.ts';
import { pdfOf } from './view.ts';

function pageOf({ db }: Dependencies, agreement: Agreement, party: Signature['party']): string {
  const { memberId, askedBy, companyId } = agreement;
  return {
    client: `${paths.engagement}?agreement=${askedBy}`,
    coach: `${paths.adminClient(memberId, 'engagement')}&agreement=${askedBy}`,
    sponsor: paths.sponsorPage(companyId ?? '', 'agreement', agreementAt(db, agreement).id),
  }[party];
}

/** Nobody, for a coach who has left the staff or a sponsor who no longer speaks for the company. */
async function signerOf(
  { db }: Dependencies,
  { companyId }: Agreement,
  { party, signerId }: Signature,
): Promise<{ email: string; isProved: boolean } | undefined> {
  if (party === 'coach') {
    const coach = (await staff.in(db).doc(signerId).get()).data();
    return coach?.active ? { email: coach.email, isProved: true } : undefined;
  }
  const named = sponsors.in(db).where('memberId', '==', signerId);
  if (party === 'sponsor' && !(await named.get()).docs.some((one) => one.data().companyId === companyId))
    return undefined;
  const member = (await members.in(db).doc(signerId).get()).data();
  return member && { email: member.email, isProved: member.emailVerified };
}

/** An address that is not proved may be a stranger's, so it gets the link alone. */
async function copyFor(
  dependencies: Dependencies,
  agreement: Agreement,
  signature: Signature,
): Promise<Letter[]> {
  const signer = await signerOf(dependencies, agreement, signature);
  if (!signer) return [];
  const isWhole = yetToSign(agreement).length === 0;
  const letter = accountLetter(
    dependencies,
    // The coach's copy is about the client, so that their erasure stops it.
    { id: signature.party === 'coach' ? agreement.memberId : signature.signerId, email: signer.email },
    {
      kind: 'agreement-signed',
      subject: `${isWhole ? 'Signed by everybody' : 'You have signed'}: ${agreement.title}`,
      paragraphs: [
        signer.isProved
          ? 'Your copy is attached as a PDF. Please keep it.'
          : 'Sign in to download your copy as a PDF, and please keep it.',
        ...(isWhole ? [] : ['You will get another when everybody has signed.']),
      ],
      action: {
        label: 'Open the agreement',
        url: dependencies.linkTo(pageOf(dependencies, agreement, signature.party)),
      },
    },
  );
  return [signer.isProved ? { ...letter, pdf: pdfOf(dependencies, agreement) } : letter];
}

async function askSponsors(
  dependencies: Dependencies,
  transaction: Transaction,
  agreement: Agreement,
): Promise<Letter[]> {
  const { db, linkTo } = dependencies;
  if (!agreement.companyId) return [];
  const { docs } = await transaction.get(sponsors.in(db).where('companyId', '==', agreement.companyId));
  const people = await readEach(
    db,
    docs.flatMap((one) => one.data().memberId ?? []).map((id) => members.in(db).doc(id)),
  );
  return people.map((person) =>
    accountLetter(dependencies, person, {
      kind: 'agreement-to-sign',
      subject: `Please sign: ${agreement.title}`,
      paragraphs: [
        `Somebody whose coaching ${agreement.company} sponsors has signed their agreement. It needs one signature for the company.`,
      ],
      action: { label: 'Read and sign', url: linkTo(pageOf(dependencies, agreement, 'sponsor')) },
    }),
  );
}

/** Each signer gets a copy as they sign, since the others may never do so, and all get one at the end. */
export async function lettersAfter(
  dependencies: Dependencies,
  transaction: Transaction,
  agreement: Agreement,
): Promise<Letter[]> {
  const { signatures } = agreement;
  const readers = yetToSign(agreement).length === 0 ? signatures : signatures.slice(-1);
  const copies = await Promise.all(readers.map((signature) => copyFor(dependencies, agreement, signature)));
  const requests = signatures.length === 1 ? await askSponsors(dependencies, transaction, agreement) : [];
  return [...copies.flat(), ...requests];
}
