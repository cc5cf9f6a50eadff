import { GrpcStatus, type Firestore } from 'firebase-admin/firestore';

/**
 * A transaction whose read waits too long for a lock is closed. The SDK runs it again if it is told so in Firestore's
 * words, but the emulator has words of its own, so one of two simultaneous requests would now and then fail.
 */
export function rerunClosedTransactions(db: Firestore): Firestore {
  const runTransaction = db.runTransaction.bind(db);
  db.runTransaction = (work, options) =>
    runTransaction(async (transaction) => {
      try {
        return await work(transaction);
      } catch (error) {
        const closed = error instanceof Error && error.message.includes('Transaction is invalid or closed');
        throw closed ? Object.assign(error, { code: GrpcStatus.ABORTED }) : error;
      }
    }, options);
  return db;
}
