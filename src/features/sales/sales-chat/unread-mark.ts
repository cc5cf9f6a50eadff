import { publicApi } from '#lib/api/public-api.ts';
import { chatToken } from '#lib/chat-token.ts';

const LOOK_EVERY = 15_000;

/** A dot on the chat's launcher, which on public pages is plain HTML. */
export function markUnread(isUnread: boolean): void {
  const launcher = document.querySelector('[data-chat-launcher]');
  launcher?.querySelector('[data-unread]')?.remove();
  launcher?.removeAttribute('aria-description');
  if (!isUnread) return;
  const dot = document.createElement('span');
  dot.dataset.unread = '';
  dot.className = 'absolute top-0 left-[60%] size-4 rounded-full border-2 border-paper bg-accent';
  launcher?.append(dot);
  launcher?.setAttribute('aria-description', 'You have an unread reply');
}

let next: ReturnType<typeof setTimeout> | undefined;

/** Looks now, and goes on looking for as long as a person is expected to answer. */
export async function watchForReplies(): Promise<void> {
  const token = chatToken.get();
  if (!token) return;
  const chat = document.hidden
    ? undefined
    : await publicApi('GET /api/chats/{token}', { params: { token } }).catch(() => undefined);
  if (chat && token === chatToken.get()) markUnread(chat.unread > 0);
  clearTimeout(next);
  if (chat?.status !== 'bot') next = setTimeout(() => void watchForReplies(), LOOK_EVERY);
}
