import { plural } from '#domain/text/counts.ts';
import { fold } from '#domain/text/substrings.ts';

interface Hit {
  data: () => Promise<{ url: string; excerpt: string; meta: { title: string } }>;
}

interface Pagefind {
  search: (term: string) => Promise<{ results: Hit[] }>;
}

// The build writes this after bundling, so the bundler must not look for it.
const INDEX = '/pagefind/pagefind.js';
const AT_A_TIME = 10;

/** Pagefind cuts an unknown word down until it matches, so "asdf" finds each "as". Such a stub is not an answer. */
function isRealMatch(excerpt: string, term: string): boolean {
  const asked: string[] = term.toLowerCase().match(/[\p{L}\d]+/gu) ?? [];
  const marked = [...excerpt.toLowerCase().matchAll(/<mark>[^\p{L}\d<]*([\p{L}\d]+)/gu)];
  const isStub = (word: string): boolean =>
    word.length <= 2 && !asked.includes(word) && asked.some((one) => one.startsWith(word));
  return marked.length === 0 || marked.some(([, word = '']) => !isStub(word));
}

/** Answers the `?q=` in the address from the Pagefind index, which is fetched only when there is one. */
export class SearchResults extends HTMLElement {
  #unshown: Hit[] = [];

  connectedCallback(): void {
    const term = new URLSearchParams(location.search).get('q')?.trim().slice(0, 200) ?? '';
    if (!term) return;
    const field = document.querySelector<HTMLInputElement>('main [name=q]');
    if (field) field.value ||= term;
    this.querySelector('button')?.addEventListener('click', () => void this.#showMore().catch(this.#fail));
    this.#search(term).catch(this.#fail);
  }

  async #search(term: string): Promise<void> {
    this.#say('Searching…');
    const pagefind = (await import(/* @vite-ignore */ INDEX)) as Pagefind;
    const { results } = await pagefind.search(fold(term).normalize('NFC'));
    const best = await Promise.all(results.slice(0, AT_A_TIME).map((hit) => hit.data()));
    this.#unshown = best.some(({ excerpt }) => isRealMatch(excerpt, term)) ? results : [];
    const found = this.#unshown.length;
    await this.#showMore();
    this.#say(
      found > 0
        ? `${plural(found, 'result')} for "${term}"`
        : `Nothing matches "${term}". Try fewer or simpler words.`,
    );
  }

  async #showMore(): Promise<void> {
    const pages = await Promise.all(this.#unshown.splice(0, AT_A_TIME).map((hit) => hit.data()));
    for (const { url, excerpt, meta } of pages) {
      const item = this.querySelector('template')?.content.cloneNode(true) as DocumentFragment;
      Object.assign(item.querySelector('a') ?? {}, { href: url, textContent: meta.title });
      // Pagefind escapes the page's text, and adds only its own <mark>s.
      Object.assign(item.querySelector('p') ?? {}, { innerHTML: excerpt });
      this.querySelector('ol')?.append(item);
    }
    this.querySelector('button')?.toggleAttribute('hidden', this.#unshown.length === 0);
  }

  #fail = (): void =>
    this.#say(
      import.meta.env.DEV
        ? 'The search index is made by the build. Use "npm start" to try it.'
        : 'Search could not be loaded. Check your connection and try again.',
    );

  #say(message: string): void {
    this.querySelector('[role=status]')?.replaceChildren(message);
  }
}
