import type { ShippedContent } from './blobs.ts';

/** `content/` at one commit. */
export interface Snapshot {
  commit: string;
  /** The id of each file's blob. */
  files: Map<string, string>;
}

export interface Change {
  /** Null removes a file. A string is a blob that `keep` has sent ahead. */
  files: Map<string, Uint8Array | string | null>;
  message: string;
  author: { name: string; email: string };
}

interface Version {
  commit: string;
  author: string;
  message: string;
  at: Date;
}

/** What has become of the deploy that a commit started. */
export type Outcome = { state: 'publishing' | 'live' } | { state: 'failed'; reasons: string[] };

export interface Repository {
  /** What the owner must do before anything can be published. Until then, the deployed content can be read. */
  lacks: string | undefined;
  latest(): Promise<Snapshot>;
  at(commit: string): Promise<Snapshot | undefined>;
  read(blob: string): Promise<Uint8Array>;
  shipped(): ShippedContent;
  /** Sends a file ahead of its commit, and gives its blob. One that is never committed is forgotten in time. */
  keep(bytes: Uint8Array): Promise<string>;
  /** Gives the new commit, or nothing if another has come after `parent`. */
  commit(parent: Snapshot, change: Change): Promise<string | undefined>;
  /** Newest first. */
  history(file: string): Promise<Version[]>;
  /** `age` is how many milliseconds ago it was made. */
  outcomes(commits: { commit: string; age: number }[]): Promise<Outcome[]>;
}
