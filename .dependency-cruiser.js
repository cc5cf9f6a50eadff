/** Imports run one way: pages and shells → features → ui, lib, platform, providers → domain. */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { pathNot: '\\.test\\.ts$', ...from }, to };
}

export default {
  forbidden: [
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid(
      'domain-is-pure',
      { path: '^domain/' },
      { pathNot: '^(domain/|node_modules/(zod|temporal-polyfill|yaml)/)' },
    ),
    forbid(
      'ui-and-lib-know-no-feature',
      { path: '^src/(ui|lib)/' },
      { path: '^src/(app|features|layouts|pages|site)/' },
    ),
    forbid('features-know-no-shell', { path: '^src/features/' }, { path: '^src/(app|layouts|pages|site)/' }),
    forbid(
      'platform-knows-no-feature',
      { path: '^functions/src/(platform|providers)/' },
      { path: '^functions/src/(features/|app\\.ts|index\\.ts)' },
    ),
    forbid(
      'features-do-not-know-the-app',
      { path: '^functions/src/features/' },
      { path: '^functions/src/(app|index)\\.ts' },
    ),
    forbid(
      'features-meet-through-public-ts',
      { path: '^(src|functions/src)/features/([^/]+)/' },
      { path: '^$1/features/', pathNot: ['^$1/features/$2/', '/public\\.ts$'] },
    ),
    forbid(
      'browser-takes-only-types-from-functions',
      { path: '^src/' },
      { path: '^functions/', dependencyTypesNot: ['type-only'] },
    ),
    forbid('islands-hold-no-build-code', { path: '^src/(app|features|lib|ui)/' }, { path: '^tooling/' }),
    forbid('functions-stand-alone', { path: '^functions/' }, { path: '^(src|tooling)/' }),
    forbid('local-is-never-deployed', { path: '^(src|functions|tooling)/' }, { path: '^local/' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'node', 'default', 'types'],
    },
  },
};
