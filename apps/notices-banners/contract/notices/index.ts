export * from './announcement';
export * from './article-style';
export * from './delivery';
export * from './edition-api';
export * from './move-file';
export * from './notice';
export * from './notice-api';
export * from './outlet';
export * from './pages';

export * from './placement';
