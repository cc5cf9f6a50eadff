const woken = new Set<HTMLElement>();

const observer = new IntersectionObserver((entries) => {
  for (const { isIntersecting, target } of entries) {
    const holder = target.parentElement;
    if (!isIntersecting || !holder || woken.has(holder)) continue;
    woken.add(holder);
    import('./wake-panel.ts')
      .then(({ wakePanel }) => wakePanel(holder))
      .catch((error: unknown) => {
        // It is tried again when it is next opened.
        woken.delete(holder);
        reportError(error);
      });
  }
});

for (const panel of document.querySelectorAll('[data-panel] > *')) observer.observe(panel);
