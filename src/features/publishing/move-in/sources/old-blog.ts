import type { Root } from 'hast';
import { ApiError } from '#domain/errors.ts';
import type { MovedPost, Outline } from '#domain/publishing/move-in/post.ts';

/** A post or a page as its export has it. Only `html` is HTML. */
export interface OldPost
  extends
    Outline,
    Pick<MovedPost, 'title' | 'date' | 'dueAt' | 'author' | 'tags' | 'summary' | 'description' | 'featured'> {
  /** The main one first. */
  categories: string[];
  cover?: { address: string; alt: string };
  html: string;
  /** What it had that cannot be carried. */
  notes: string[];
}

export interface OldBlog {
  source: 'WordPress' | 'Substack' | 'Ghost';
  /** Of the old site, if the export says. */
  address?: string;
  posts: OldPost[];
  /** All else that the export holds, such as "12 comments". */
  leftBehind: string[];
  /** Turns this source's own markup into plain HTML. */
  tidy: (html: Root, note: (loss: string) => void) => void;
}

export function refuse(why: string): never {
  throw new ApiError('invalid', why);
}

/** For a post that is, or is to be, open to everybody. One that is scheduled for no known time is a draft. */
export function timing(moment: Date, isScheduled: boolean, now: Date): Pick<OldPost, 'standing' | 'dueAt'> {
  if (moment > now) return { standing: 'scheduled', dueAt: moment.toISOString() };
  return { standing: isScheduled && Number.isNaN(moment.getTime()) ? 'draft' : 'public' };
}

/** For a site that kept some readers out, by rules that its export does not hold. */
export function inDoubt(post: OldPost): OldPost {
  return post.standing === 'public' || post.standing === 'scheduled' ? { ...post, standing: 'unsure' } : post;
}

/** All three write UTF-8. Anything else has been through another program, and would be misread. */
export async function* textOf(bytes: ReadableStream<Uint8Array>): AsyncGenerator<string> {
  const [reader, decoder] = [bytes.getReader(), new TextDecoder('utf-8', { fatal: true })];
  for (let isDone = false; !isDone;) {
    const { done, value } = await reader.read();
    isDone = done;
    let text;
    try {
      text = decoder.decode(value, { stream: !done });
    } catch {
      refuse('This file is not in UTF-8, as an export is. Choose it just as it was downloaded.');
    }
    yield text;
  }
}
