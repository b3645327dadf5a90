// What server tests import as @qmc/testing: the real server on a real, empty database.
export { Browser } from './clients';
export { archiveOf, releaseOf, tarOf } from './releases';
export { emptyStore, TestServer, useServer } from './test-server';
export { WeatherService } from './weather-service';
