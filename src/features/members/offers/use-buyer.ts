import { useEffect, useState } from 'react';
import { paths } from '#domain/site/paths.ts';

type Buyer = { email: string } | 'visitor' | undefined;

/** Only somebody who is signed in loads the sign-in code. Staff have no membership, so they buy as a visitor does. */
async function findBuyer(): Promise<Buyer> {
  if (!document.documentElement.dataset.signedIn) return 'visitor';
  const [{ firebaseAuth }, { enter }] = await Promise.all([
    import('#lib/session/firebase-auth.ts'),
    import('#lib/api/api.ts'),
  ]);
  const email = (await firebaseAuth()).currentUser?.email;
  return email && (await enter()).home !== paths.admin ? { email } : 'visitor';
}

/** Who is buying, which is undefined until it is known, and a way to buy for somebody else. */
export function useBuyer(): [Buyer, () => void] {
  const [buyer, setBuyer] = useState<Buyer>();
  useEffect(() => void findBuyer().then(setBuyer, () => setBuyer('visitor')), []);
  return [buyer, () => setBuyer('visitor')];
}
