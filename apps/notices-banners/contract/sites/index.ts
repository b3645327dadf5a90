export * from './area';
export * from './column';
export * from './outlet';
export * from './outlet-settings';
export * from './platform';

export * from './website';
