/** The content of the made-up business on which tests run, so that no edit to `content/` can fail one. */
export const FIXTURE = 'tests/fixture/content';

/** A second, as unlike the first as can be: American, in dollars, with two plans, its own look and every part off. */
export const AMERICAN_FIXTURE = '.cache/american-content';
