export * from './due';
export * from './reminder-api';
export * from './wording';

export * from './schedule';
