export * from './certificate';
export * from './certificate-api';
export * from './certificate-list';
export * from './number-pattern';
export * from './reconciliation';
export * from './scheme';
export * from './scheme-rules';
export * from './surveillance';
export * from './term';

export * from './certificate-fields';

export * from './accreditation';
export * from './assessment-rules';
