import { emit, newId, Refusal, type Dispute, type Invoice, type Ledger } from './state.ts';

const TIME_TO_RESPOND = 14 * 24 * 60 * 60;

/** A dispute names its payment, and no customer. */
export function disputeOnWire({ total, payment }: Invoice): object[] {
  if (!payment?.dispute) return [];
  const { id, status, due_by } = payment.dispute;
  const moves = status === 'won' ? [-total, total] : [-total];
  return [
    {
      id,
      object: 'dispute',
      status,
      amount: total,
      payment_intent: payment.payment_intent,
      is_charge_refundable: status === 'won',
      evidence_details: { due_by },
      balance_transactions: moves.map((amount) => ({ amount })),
    },
  ];
}

/** What a cardholder's bank does: opens a dispute, and later decides it. */
export function dispute(
  ledger: Ledger,
  invoice: Invoice,
  status: Dispute['status'] = 'needs_response',
): void {
  const { payment } = invoice;
  if (!payment) throw new Refusal(400, 'Nothing was paid on this invoice.');
  payment.dispute = { id: newId('du'), due_by: ledger.now() + TIME_TO_RESPOND, ...payment.dispute, status };
  const type = status === 'needs_response' ? 'charge.dispute.created' : 'charge.dispute.closed';
  for (const object of disputeOnWire(invoice)) emit(ledger, type, object);
}
