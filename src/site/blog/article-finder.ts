import {
  applyFilter,
  NO_FILTER,
  readFilter,
  SORT_LABELS,
  writeFilter,
  type Filter,
  type Listing,
} from '#domain/blog/filter.ts';
import { plural } from '#domain/text/counts.ts';

type Field = 'q' | 'category' | 'sort';
type Control = HTMLElement & { value: string; disabled: boolean };

/** Searches, sorts and pages the cards that are already on the page. The address holds the filter. */
export class ArticleFinder extends HTMLElement {
  #filter = NO_FILTER;
  #articles: (Listing & { card: HTMLElement })[] = [];

  connectedCallback(): void {
    this.#articles = this.#all('[data-listing]').map((card) => ({
      ...(JSON.parse(card.dataset.listing ?? '') as Listing),
      card,
    }));

    // The search box and the pills each start afresh. The panel's fields combine.
    this.#on('input', '[name=q]', ({ value }) => this.#change({ q: value, category: '' }));
    this.#on('click', '[data-category]', ({ dataset }) =>
      this.#change({ q: '', category: dataset.category }),
    );
    this.#on('input', '[data-field]', ({ dataset, value }) =>
      this.#change({ [dataset.field as Field]: value }),
    );
    this.#on('click', '[data-clear]', () => this.#remove(NO_FILTER));
    this.#on('click', '[data-chip]', ({ dataset }) => {
      const field = dataset.chip as Field;
      this.#remove({ [field]: NO_FILTER[field] });
    });
    this.#on('click', '[data-turn]', ({ dataset }) => this.#turn(Number(dataset.turn)));
    this.#on('click', '[aria-controls]', (button) => {
      const open = button.ariaExpanded !== 'true';
      button.ariaExpanded = String(open);
      this.#show('#advanced-filter', open);
    });

    const categories = this.#all('[data-category]').map(({ dataset }) => dataset.category ?? '');
    const fromAddress = (): Filter => readFilter(new URLSearchParams(location.search), categories);
    addEventListener('popstate', () => this.#draw(fromAddress()));
    const typedEarly = this.#all('[name=q]')[0]?.value;
    this.#draw({ ...fromAddress(), ...(typedEarly && { q: typedEarly }) });
  }

  #change(change: Partial<Filter>): void {
    this.#draw({ ...this.#filter, page: 1, ...change });
    history.replaceState(null, '', this.#address());
  }

  /** The button that was pressed may vanish with its filter, so focus moves to the results. */
  #remove(change: Partial<Filter>): void {
    this.#change(change);
    this.#all('#all-articles')[0]?.focus({ preventScroll: true });
  }

  #turn(pages: number): void {
    this.#draw({ ...this.#filter, page: this.#filter.page + pages });
    history.pushState(null, '', this.#address());
    const [heading] = this.#all('#all-articles');
    heading?.focus();
    heading?.scrollIntoView();
  }

  #address(): URL {
    return Object.assign(new URL(location.href), { search: writeFilter(this.#filter).toString() });
  }

  #draw(filter: Filter): void {
    const { shown, total, page, pages } = applyFilter(this.#articles, filter);
    const { q, category } = filter;
    this.#filter = { ...filter, page };
    const isActive = this.#drawControls(filter);

    for (const { card } of shown) card.hidden = false;
    this.#all('[data-articles]')[0]?.replaceChildren(...shown.map(({ card }) => card));
    this.#say('[data-count]', plural(total, 'article'));
    this.#say('#all-articles', category || (q ? 'Search results' : 'All articles'));
    this.#show('[data-featured]', !isActive && page === 1);
    this.#show('[data-empty]', total === 0 && isActive);
    this.#say(
      '[data-reason]',
      q ? `No articles match your search for "${q}"` : `No articles found in the ${category} category`,
    );
    this.#show('[data-pages]', pages > 1);
    this.#say('[data-page]', `Page ${page} of ${pages}`);
    for (const button of this.#all('[data-turn]'))
      button.disabled = page === (button.dataset.turn === '1' ? pages : 1);
  }

  /** Answers whether any filter is set. */
  #drawControls(filter: Filter): boolean {
    const labels = { q: `Search: ${filter.q}`, category: filter.category, sort: SORT_LABELS[filter.sort] };
    const fields = Object.keys(labels) as Field[];
    const active = fields.filter((field) => filter[field] !== NO_FILTER[field]);
    for (const field of fields) {
      for (const control of this.#all(`[name=${field}], [data-field=${field}]`))
        control.value = filter[field];
      this.#show(`[data-chip=${field}]`, active.includes(field));
      this.#say(`[data-chip=${field}] [data-label]`, labels[field]);
    }
    for (const pill of this.#all('[data-category]'))
      pill.ariaPressed = String(pill.dataset.category === filter.category);
    this.#show('[data-active]', active.length > 0);
    return active.length > 0;
  }

  #all(selector: string): Control[] {
    return [...this.querySelectorAll<Control>(selector)];
  }

  #on(event: string, selector: string, act: (control: Control) => void): void {
    for (const control of this.#all(selector)) control.addEventListener(event, () => act(control));
  }

  #show(selector: string, shown: boolean): void {
    for (const element of this.#all(selector)) element.hidden = !shown;
  }

  #say(selector: string, text: string): void {
    for (const element of this.#all(selector)) element.textContent = text;
  }
}
