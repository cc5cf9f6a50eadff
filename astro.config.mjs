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
import { serviceWorker } from './tooling/site/service-worker.ts';

const content = openContent(readContentFile, { samples: false });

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
 * Small files compress badly, so what loads together travels together. A group also takes whatever its files import,
 * unless an earlier group has it. So the order matters: those before `session` are needed without Firebase or React,
 * and those before `shell` outside the app.
 */
const SHARED_CHUNKS = Object.entries({
  everyPage:
    /vite\/preload-helper|src\/(lib\/(analytics|preferences|storage|link-tags|chat-token|popup-pause)|features\/sales\/sales-chat\/chat-memory)\.ts/,
  requests:
    /node_modules\/nanostores\/|src\/lib\/(api\/(api|public-api)|drafts\/kept)\.ts|domain\/(limits|site\/(paths|offered)|text\/(words|counts|address)|place\/spelling|time\/time-ago)\.ts/,
  session: /src\/lib\/session\/session\.ts/,
  react:
    /node_modules\/react-dom\/|icons\/chevron-right\.|src\/ui\/(action-button|badge|button|card|dialog|notice|progress-bar|rings|tabs|tick|form\/(form|fields))\.tsx/,
  queries:
    /node_modules\/wouter\/|react-query\/.*\/useQuery\.js|practice\/progress\.ts|src\/(ui\/(states|use-wide)|lib\/api\/use-read)\.ts/,
  shell: /src\/app\/shell\.tsx|account\/membership-notice\.tsx/,
  member: /src\/app\/member-app\.tsx$/,
  screens: /react-query\/.*\/useMutation\.js|src\/(ui\/((dialog|confirm)-button|fold)|lib\/use-tab)\.ts/,
  lists: /src\/(ui\/(few|paged|back-link)|lib\/api\/use-pages)\.ts/,
  drafts: /src\/ui\/form\/(use-draft|draft-area)\.tsx/,
  outbox: /src\/lib\/outbox\//,
  ticks: /src\/ui\/tick-row\.tsx/,
  day: /src\/(features\/(progress\/practice\/practice-card|ai\/ai-coach\/tick-line)|ui\/waiting-notice)\.ts/,
}).map(([name, test]) => ({ name, test }));

export default defineConfig({
  site: content.site.url,
  trailingSlash: 'never',
  build: { format: 'file' },
  integrations: [businessForAstro, optionalPages, react(), finishSite(content), serviceWorker],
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
        // The last is for streams. A build does not know its project, which is in the function's host name.
        "connect-src 'self' https://identitytoolkit.googleapis.com https://securetoken.googleapis.com https://firestore.googleapis.com https://storage.googleapis.com https://*.cloudfunctions.net",
        "media-src 'self' https://storage.googleapis.com",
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
    // React has had this hook since version 18.
    resolve: { alias: { 'use-sync-external-store/shim/index.js': 'react' } },
    plugins: [contentText, tailwindcss()],
    // Each shell carries the name of every chunk that its screens need, so short names make every screen lighter.
    environments: {
      client: {
        build: {
          rolldownOptions: {
            output: { chunkFileNames: '_astro/[hash:7].js', codeSplitting: { groups: SHARED_CHUNKS } },
          },
        },
      },
    },
  },
});
