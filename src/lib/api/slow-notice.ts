const PATIENCE = 10_000;

const overdue = new Set<Promise<unknown>>();

function show(): void {
  document.getElementById('slow-notice')?.togglePopover(overdue.size > 0);
}

/** In an outage a request and its retries can take minutes to fail, so the page says that it is still trying. */
export async function sayIfSlow<Result>(request: Promise<Result>): Promise<Result> {
  const timer = setTimeout(() => {
    overdue.add(request);
    show();
  }, PATIENCE);
  try {
    return await request;
  } finally {
    clearTimeout(timer);
    if (overdue.delete(request)) show();
  }
}
