import { onDemand } from '../page/on-demand';

// The chart library is large, so it is fetched only after a page has drawn everything else.
export const BarChart = onDemand(() => import(/* webpackChunkName: 'charts' */ './bar-chart'), 'BarChart');
export const LineChart = onDemand(() => import(/* webpackChunkName: 'charts' */ './line-chart'), 'LineChart');
