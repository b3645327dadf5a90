export * from './action';
export * from './action-api';
export * from './detail-api';
export * from './import-api';
export * from './import-columns';
export * from './list-address';
export * from './list-api';
export * from './main-file';
export * from './permissions';
export * from './record';
export * from './record-api';
export * from './record-rules';
export * from './record-schemas';
export * from './record-verb';
export * from './sensitive';
export * from './statistics';

export * from './timeline';
