// What tests of screens import as @qmc/testing/console: the real console in jsdom, on the real server.
import '@testing-library/jest-dom/jest-globals';

export { addMenu } from './menus';
export { describeRoles, expectCleanScreen, LOGINS } from './roles';
export { useConsole } from './use-console';
export { until } from './view';
