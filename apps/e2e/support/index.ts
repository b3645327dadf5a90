// What journeys import as @qmc/e2e: the production build on the demo's data, and ways to work it.
export { freePort } from '../../../scripts/free-port';
export { expectAccessible } from './accessibility';
export * from './actions';
export { enterpriseRow, HEADERS } from './enterprise-table';
export { expect, test } from './fixtures';
export { addMenu, addPages, LIST_SCREEN } from './menus';
export { ENTERPRISES, ROOT } from './qmc';
export { demoVersions, expectRunning, releaseApi, releaseLine, releasesOf } from './releases';
export { testBudget, testEveryPage, testTour } from './screens';
export { formOf } from './upload-form';
export { coldWeight, wholeWeight } from './weight';
export { whileAnswering } from './while-answering';
