// What server tests import as @qmc/testing: the real server on a real, empty database.
export { modules } from '../src/modules';
export { nextTotpCode, totpCode } from './authenticator';
export { Browser } from './clients';
export { archiveOf, PROVIDED, releaseOf, tarOf } from './releases';
export { emptyStore } from './empty-store';
export { useOwnServer, useServer } from './use-server';
export { WeatherService } from './weather-service';
export { csv, Records } from './records';
export { addSample, markOf, sampleValues } from './samples';
export { registryOf } from './registry';
export { stopClock, useClock } from './clock';
export { backupOf, ENGINES, restoreInPlace, useSpareServers } from './backups';
