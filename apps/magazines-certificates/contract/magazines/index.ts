export * from './contents';
export * from './feeds';
export * from './magazine';
export * from './magazine-api';
export * from './pdf-format';
export * from './read-contents';
export * from './serial-numbers';
export * from './year-plan';
