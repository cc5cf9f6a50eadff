import { offerWith } from '#domain/members/codes/discount.ts';
import type { Code } from '#domain/members/codes/code.ts';
import { chargesOf, type Terms } from '#domain/members/offers/terms.ts';
import type { Dependencies } from '#platform/dependencies.ts';
import { hashId } from '#platform/hash.ts';
import { checkOutWith, HOLD_MINUTES, holdUse } from '../codes/hold-use.ts';
import { startPurchase, type Order } from './start-purchase.ts';

/** The order is at the usual price. Stripe is given no coupon: the purchase is simply made at the lower one. */
export async function startWithCode(
  dependencies: Dependencies,
  order: Order,
  code: Code,
): Promise<{ url: string }> {
  const { token, buyer, payBy, terms: usual } = order;
  const terms = offerWith(code, usual);
  const inAll = (one: Terms): number => chargesOf(one, payBy).count * chargesOf(one, payBy).amount;
  const id = hashId(token);
  await holdUse(dependencies, id, buyer, {
    code: code.name,
    kind: 'offers',
    item: terms.name,
    amount: inAll(usual) - inAll(terms),
    currency: terms.currency,
  });
  return checkOutWith(dependencies, id, async () => {
    const { checkoutId, url } = await startPurchase(dependencies, {
      ...order,
      terms,
      lastsMinutes: HOLD_MINUTES,
    });
    return { id: checkoutId, url };
  });
}
