export { buildRemote } from './build-remote';
export { buildShell } from './build-shell';
export { compile } from './compile';
export { remoteConfig } from './remote-config';
export { shellConfig } from './shell-config';
// The preset's plugins work only with the very copy of webpack that they were installed beside.
export { default as webpack } from 'webpack';
