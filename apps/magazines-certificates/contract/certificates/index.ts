export * from './certificate';
export * from './certificate-api';
export * from './certificate-list';
export * from './number-pattern';
export * from './scheme';
export * from './scheme-rules';
export * from './surveillance';
export * from './term';
