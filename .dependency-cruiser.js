// The import rules, by pattern, so that a new domain or folder is covered without an edit here.
import { readdirSync } from 'node:fs';

const TEST = '\\.test\\.ts$|/(testing|journeys)/|^apps/e2e/';
const BROWSER_CODE = '^(apps/[^/]+|packages/records)/web/|^packages/(shared|ui)/';
const SERVER_CODE =
  '^apps/[^/]+/(server|services)/|^apps/server/|^packages/(records/server|outlet|server-kit|database)/';
const CONTRACTS = '^(apps/[^/]+|packages/records)/contract/|^packages/contract/';

/** Each package may use only those after it. */
const LAYERS = [
  ...['records', 'outlet', 'ui', 'server-kit', 'database', 'federation'],
  ...['shared', 'spreadsheet', 'worker-process', 'contract'],
];

const unplaced = readdirSync('packages').filter((name) => !LAYERS.includes(name));
if (unplaced.length > 0) throw new Error(`Give ${unplaced.join(', ')} a place in LAYERS`);

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('packages-know-no-app', { path: '^packages/', pathNot: TEST }, { path: '^apps/' }),
    ...LAYERS.slice(1).map((name, index) =>
      rule(
        `${name}-uses-only-packages-below-it`,
        { path: `^packages/${name}/`, pathNot: TEST },
        { path: `^packages/(${LAYERS.slice(0, index + 1).join('|')})/` },
      ),
    ),
    rule(
      'web-is-private',
      { path: '^(apps/[^/]+|packages|scripts|bin)/' },
      { path: '^apps/[^/]+/web/', pathNot: '^$1/web/' },
    ),
    rule(
      'only-the-server-app-composes',
      { path: '^(apps/[^/]+|packages|scripts|bin)/', pathNot: '^apps/server/' },
      { path: '^apps/[^/]+/server/|^apps/server/src/', pathNot: '^$1/server/' },
    ),
    rule('no-server-code-in-browsers', { path: BROWSER_CODE, pathNot: TEST }, { path: SERVER_CODE }),
    rule('no-browser-code-on-servers', { path: SERVER_CODE }, { path: BROWSER_CODE }),
    rule(
      'contracts-are-plain-data',
      { path: CONTRACTS, pathNot: TEST },
      { pathNot: `${CONTRACTS}|/node_modules/zod/` },
    ),
    rule('the-shell-names-no-remote', { path: '^apps/shell/', pathNot: TEST }, { path: '^apps/(?!shell/)' }),
    rule(
      'remotes-use-only-the-host-interface',
      { path: '^apps/(?!shell/)[^/]+/web/|^packages/(ui|records)/' },
      { path: '^packages/shared/', pathNot: '^packages/shared/src/host/index\\.ts$' },
    ),
    rule('tests-stay-out-of-the-product', { pathNot: TEST }, { path: TEST, pathNot: 'node_modules' }),
    rule('everything-resolves', {}, { couldNotResolve: true, pathNot: '^(qmc:|@qmc/testing(/|$))' }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: { path: '^apps/e2e/test-results/' },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default', 'types'],
    },
  },
};
