import type { Plugin } from 'vite';

/** A feature's `public.ts` only re-exports. Told so, the bundler gives a screen just the parts that it names. */
export function leanImports(): Plugin {
  return {
    name: 'lean-imports',
    transform: {
      filter: { id: /\/src\/features\/[^/]+\/public\.ts$/ },
      handler: () => ({ moduleSideEffects: false }),
    },
  };
}
