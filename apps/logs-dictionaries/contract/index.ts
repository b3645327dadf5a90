export * from './dictionary';
export * from './dictionary-entry';
