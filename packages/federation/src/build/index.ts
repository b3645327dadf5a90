export { buildRemote } from './build-remote';
export { compile } from './compile';
export { remoteConfig, screensOf } from './remote-config';
export { shellConfig } from './shell-config';
