import type { Firestore, WriteBatch } from 'firebase-admin/firestore';
import { mailLog, type LoggedMail } from '#platform/mail/mail-log.ts';

/** A crash loses this many milliseconds of the log, whose messages are then sent again. */
const GATHERS_FOR = 250;

interface LogWriter {
  add(id: string, entry: LoggedMail): void;
  /** Whether a write has failed, after which nothing more should be sent. */
  isBroken(): boolean;
  /** Writes the rest, and throws if any write failed. */
  end(): Promise<void>;
}

/** Writes to the email log in groups, so that sending does not wait for it. */
export function logWriter(db: Firestore): LogWriter {
  const writes: Promise<unknown>[] = [];
  let gathering: { batch: WriteBatch; timer: NodeJS.Timeout } | undefined;
  let failure: Error | undefined;

  function write(): void {
    if (!gathering) return;
    clearTimeout(gathering.timer);
    writes.push(gathering.batch.commit().catch((error: Error) => (failure = error)));
    gathering = undefined;
  }

  return {
    add(id, entry) {
      gathering ??= { batch: db.batch(), timer: setTimeout(write, GATHERS_FOR) };
      gathering.batch.set(mailLog.in(db).doc(id), entry);
    },
    isBroken: () => failure !== undefined,
    async end() {
      write();
      await Promise.all(writes);
      if (failure) throw failure;
    },
  };
}
