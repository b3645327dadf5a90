// The import rules, by pattern, so that a new domain is covered without an edit here.
const TEST = '\\.test\\.ts$|/(testing|journeys)/|^apps/e2e/';
const BROWSER_CODE = '^apps/[^/]+/web/|^packages/(shared|ui)/';

const rule = (name, from, to) => ({ name, severity: 'error', from, to });

export default {
  forbidden: [
    rule('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
    rule('packages-know-no-app', { path: '^packages/', pathNot: TEST }, { path: '^apps/' }),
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
    rule(
      'no-server-code-in-browsers',
      { path: BROWSER_CODE, pathNot: TEST },
      { path: '^apps/[^/]+/server/|^packages/server-kit/' },
    ),
    rule(
      'no-browser-code-on-servers',
      { path: '^apps/[^/]+/server/|^apps/server/|^packages/server-kit/' },
      { path: BROWSER_CODE },
    ),
    rule(
      'contracts-are-plain-data',
      { path: '^apps/[^/]+/contract/|^packages/contract/', pathNot: TEST },
      { pathNot: '^apps/[^/]+/contract/|^packages/contract/|/node_modules/zod/' },
    ),
    rule('the-shell-names-no-remote', { path: '^apps/shell/', pathNot: TEST }, { path: '^apps/(?!shell/)' }),
    rule(
      'remotes-use-only-the-host-interface',
      { path: '^apps/(?!shell/)[^/]+/web/|^packages/ui/' },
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
