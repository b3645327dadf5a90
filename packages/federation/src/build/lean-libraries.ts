import webpack from 'webpack';
import type { WebpackPluginInstance } from 'webpack';

const later = (component: string): string => `
  import { createElement, lazy, Suspense } from 'react';
  const Later = lazy(() => import(/* webpackChunkName: 'antd-${component}' */ 'antd/es/${component}'));
  export default (props) => createElement(Suspense, null, createElement(Later, props));`;

const STAND_INS = {
  tree: later('tree'),
  skeleton: later('skeleton'),
  // Browsers take axios's XHR adapter, which reports an upload's progress.
  'no-fetch': 'export const getFetch = () => false, isFetchAdapter = getFetch;',
};

/** An importer, its request, and what it gets instead. With a query, it gets a copy that holds only what it uses. */
const DETOURS: [from: RegExp, request: string, instead: string][] = [
  [/antd.es.table.+FilterDropdown\.js$/, '../../../tree', 'lean:tree'],
  [/antd.es.modal.Modal\.js$/, '../skeleton', 'lean:skeleton'],
  [/axios.lib.adapters.adapters\.js$/, './fetch.js', 'lean:no-fetch'],
  [/antd.es.radio.group\.js$/, '../form/hooks/useForm', '../form/hooks/useForm?part'],
  [
    /antd.es.(button|tag).style/,
    '../../color-picker/components/ColorPresets',
    '../../color-picker/components/ColorPresets?part',
  ],
];

/** Keeps out of the first load what libraries import for rare cases. An import that has moved loads as before. */
export function leanLibraries(): WebpackPluginInstance[] {
  return [
    new webpack.experiments.schemes.VirtualUrlPlugin(STAND_INS, 'lean'),
    new webpack.NormalModuleReplacementPlugin(/^\./, (asked) => {
      const { issuer } = asked.contextInfo;
      const detour = DETOURS.find(([from, request]) => request === asked.request && from.test(issuer));
      if (detour) asked.request = detour[2];
    }),
  ];
}
