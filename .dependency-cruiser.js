/** Imports run one way: pages and shells → features → ui, lib, platform, providers → domain. */
function forbid(name, from, to) {
  return { name, severity: 'error', from: { pathNot: '\\.test\\.ts$', ...from }, to };
}

/** Each area, with the areas that it may import. A new area is a line here and a line in `functions/src/app.ts`. */
const AREAS = {
  members: [],
  sales: ['members'],
  calendar: ['members', 'sales'],
  recovery: ['members'],
  progress: ['members', 'sales', 'recovery'],
  programme: ['members', 'sales', 'calendar', 'progress'],
  coaching: ['members', 'sales', 'calendar', 'recovery', 'progress', 'programme'],
  ai: ['members', 'sales', 'calendar', 'recovery', 'progress', 'programme', 'coaching'],
  publishing: ['members', 'sales'],
  consoles: [
    'members',
    'sales',
    'calendar',
    'recovery',
    'progress',
    'programme',
    'coaching',
    'ai',
    'publishing',
  ],
};

const anyOf = (names) => `(?:${names.join('|')})`;
const ANY_AREA = anyOf(Object.keys(AREAS));
const LAYER = '^(?:domain|src/features|functions/src/features)';
/** `#business`, which a bundle gets as plain values. */
const BUSINESS = '^tooling/business/business\\.ts$';

export default {
  forbidden: [
    // Every rule counts imports of types too. Only the platform's types may name each other: `Dependencies` holds
    // what the features declare, and each declaration is a function of `Dependencies`.
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    forbid('no-cycles-of-types', { path: '^(?!functions/src/platform/)' }, { circular: true }),
    ...Object.entries(AREAS).map(([area, mayUse]) =>
      forbid(
        `${area}-uses-only-its-listed-areas`,
        { path: `${LAYER}/${area}/` },
        { path: `${LAYER}/${ANY_AREA}/`, pathNot: `${LAYER}/${anyOf([area, ...mayUse])}/` },
      ),
    ),
    forbid(
      'shared-subjects-know-no-area',
      { path: `^domain/(?!${ANY_AREA}/|catalogue/)` },
      { path: `^domain/${ANY_AREA}/` },
    ),
    forbid(
      'the-catalogue-is-above-the-areas',
      { path: '^domain/(?!catalogue/)' },
      { path: '^domain/catalogue/' },
    ),
    forbid('every-feature-is-in-an-area', { path: `^(?:src|functions/src)/features/(?!${ANY_AREA}/)` }, {}),
    forbid(
      'domain-is-pure',
      { path: '^domain/' },
      {
        pathNot: [
          '^(domain/|node_modules/(@types/)?(@exodus/bytes|culori|isutf8|node-diff3|stemmer|temporal-polyfill|yaml|zod)/)',
          BUSINESS,
        ],
      },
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
      'areas-meet-through-public-ts',
      { path: '^(src|functions/src)/features/([^/]+)/' },
      { path: '^$1/features/', pathNot: ['^$1/features/$2/', '/public\\.ts$'] },
    ),
    forbid(
      'browser-takes-only-types-from-functions',
      { path: '^src/' },
      { path: '^functions/', dependencyTypesNot: ['type-only'] },
    ),
    forbid(
      'islands-hold-no-build-code',
      { path: '^src/(app|features|lib|ui)/' },
      { path: '^tooling/', pathNot: BUSINESS },
    ),
    forbid('functions-stand-alone', { path: '^functions/' }, { path: '^(src|tooling)/', pathNot: BUSINESS }),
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
