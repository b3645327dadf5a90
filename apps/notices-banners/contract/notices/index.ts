export * from './article-style';
export * from './delivery';
export * from './move-file';
export * from './moves';
export * from './notice';
export * from './notice-api';
export * from './outlet';
export * from './pages';
