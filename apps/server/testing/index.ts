// What server tests import as @qmc/testing: the real server on a real, empty database.
export { modules } from '../src/modules';
export { nextTotpCode, totpCode } from './authenticator';
export { Browser } from './clients';
export { archiveOf, PROVIDED, releaseOf, tarOf } from './releases';
export { installBuild } from './builds';
export { TestServer } from './test-server';
export { emptyStore } from './empty-store';
export { useDemoServer, useOwnServer, useServer } from './use-server';
export { WeatherService } from './weather-service';
export { csv, Records } from './records';
export { addSample, markOf, sampleTools, sampleValues } from './samples';
export { registryOf } from './registry';
export { stopClock, useClock } from './clock';
export { backupOf, ENGINES, restoreInPlace, useSpareServers } from './backups';

// For a domain's tests, which may not import another domain's server.
export { createApiToken } from '@qmc/shell/server';
export { lockedLogins, resetPassword, unlockLogin } from '@qmc/users-roles/server';
export { writeBuild } from './releases';
