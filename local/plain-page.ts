import { html, raw } from 'hono/html';

export type Markup = ReturnType<typeof html>;

const STYLES = `
  :root { color-scheme: light dark; }
  body { max-width: 44rem; margin: 0 auto; padding: 2rem 1rem; font: 1rem/1.6 system-ui, sans-serif;
    background: light-dark(#faf7f2, #131219); color: light-dark(#1b1a22, #f3efe8); }
  h1, h2 { margin: 0; font-family: Georgia, serif; font-weight: 400; }
  section { margin-top: 1rem; padding: 1.25rem 1.5rem; border-radius: 1rem; background: light-dark(#fff, #1c1b24); }
  a { color: inherit; }
  ul { padding: 0; list-style: none; }
  li { margin: 0.5rem 0; }
  form { display: flex; flex-wrap: wrap; gap: 0.75rem; align-items: center; }
  fieldset { display: grid; gap: 0.5rem; width: 100%; margin: 0.5rem 0 0; padding: 0.5rem 0; border: 0; }
  input, button { padding: 0.5rem 0.9rem; font: inherit; }
  input[type='number'] { width: 4rem; }
  [role='alert'] { font-weight: 600; color: light-dark(#b3372a, #f2917f); }`;

/** The frame of the pages that only the local stack has. */
export function plainPage(title: string, content: Markup): Markup {
  return html`<!doctype html>
    <html lang="en-GB">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width" />
        <title>${title}</title>
        <link rel="icon" href="data:," />
        ${raw(`<style>${STYLES}</style>`)}
      </head>
      <body>
        <main>
          <h1>${title}</h1>
          ${content}
        </main>
      </body>
    </html>`;
}
