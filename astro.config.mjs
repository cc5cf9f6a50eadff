import mdx from '@astrojs/mdx';
import react from '@astrojs/react';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, envField, fontProviders } from 'astro/config';
import { openContent } from './domain/catalogue/open-content.ts';
import { PLAYERS } from './domain/site/video.ts';
import { FONTS } from './tooling/business/business.ts';
import { businessForAstro } from './tooling/business/inline.ts';
import { readContentFile } from './tooling/content/read-content.ts';
import { contentText } from './tooling/content/vite-plugin.ts';
import { finishSite } from './tooling/site/finish-site.ts';
import { optionalPages } from './tooling/site/optional-pages.ts';

const content = openContent(readContentFile, { samples: false });
const { site, facts } = content;

/** A browser would build a letter that these files lack, as in Nguyễn, from their loose accents, and misplace one. */
const WITHOUT_LOOSE_ACCENTS = ['U+0-2FF', 'U+2000-FFFD'];

function variableFont([use, { name, id, fallback, weights }]) {
  const file = `@fontsource-variable/${id}/files/${id}-latin-wght-normal.woff2`;
  return {
    name,
    cssVariable: `--font-${use}`,
    provider: fontProviders.local(),
    fallbacks: [fallback],
    options: {
      variants: [{ src: [file], weight: weights, style: 'normal', unicodeRange: WITHOUT_LOOSE_ACCENTS }],
    },
  };
}

/**
 * Small files compress badly, so what nearly every screen needs travels together. A group also takes whatever its
 * files import, unless an earlier group has it: those before `session` are needed without React or Firebase too.
 */
const SHARED_CHUNKS = Object.entries({
  everyPage:
    /vite\/preload-helper|src\/(lib\/(analytics|preferences|storage|chat-token|popup-pause)|features\/sales\/sales-chat\/chat-memory)\.ts/,
  errors: /domain\/errors\.ts/,
  stores: /node_modules\/nanostores\//,
  send: /src\/lib\/api\/send\.ts/,
  drafts: /src\/lib\/drafts\/kept\.ts|domain\/time\/durations\.ts/,
  session: /src\/lib\/session\/session\.ts/,
  paths: /domain\/site\/(paths|offered)\.ts|tooling\/business\/business\.ts/,
  api: /src\/lib\/api\/api\.ts/,
  words: /domain\/(text\/(words|counts)|place\/spelling|time\/time-ago)\.ts/,
  kit: /icons\/(calendar-days|chevron-right|message-circle|mic|users?-round)\.|src\/ui\/(action-button|badge|button|card|dialog|notice|progress-bar|rings|tabs|tick|form\/(form|fields))\.tsx/,
  screens:
    /node_modules\/(@tanstack|wouter)\/|src\/(ui\/(states|screen-header|(dialog|confirm)-button|charts\/bars)|lib\/(use-tab|api\/use-read))\.ts/,
  scores: /src\/features\/progress\/assessments\/(brand\/brand-score-card|score-bars|suite-progress)\.tsx/,
}).map(([name, test]) => ({ name, test }));

export default defineConfig({
  site: site.url,
  trailingSlash: 'never',
  build: { format: 'file' },
  integrations: [businessForAstro, optionalPages, react(), mdx(), finishSite(content)],
  image: { layout: 'constrained', breakpoints: [480, 720, 1080, 1440] },
  fonts: Object.entries(FONTS).map(variableFont),
  // Shiki colours code with inline styles that ignore the dark theme.
  markdown: { syntaxHighlight: false },
  devToolbar: { enabled: false },
  env: {
    schema: { KOKORO_DEMO: envField.boolean({ context: 'server', access: 'public', default: false }) },
  },
  security: {
    csp: {
      directives: [
        "default-src 'self'",
        "connect-src 'self' https://identitytoolkit.googleapis.com https://securetoken.googleapis.com https://firestore.googleapis.com",
        "img-src 'self' data:",
        `frame-src ${Object.values(PLAYERS).join(' ')}`,
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
      ],
      // React and Astro both render `style` attributes on the server.
      styleDirective: { resources: [{ resource: "'unsafe-inline'", kind: 'attribute' }] },
    },
  },
  vite: {
    plugins: [contentText(facts), tailwindcss()],
    // Each shell carries the name of every chunk that its screens need, so short names make every screen lighter.
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: { chunkFileNames: '_astro/[hash].js', codeSplitting: { groups: SHARED_CHUNKS } },
          },
        },
      },
    },
  },
});
