export * from './print-api';
export * from './public-check';
export * from '../certificates/wording';
