export * from './comment';
export * from './feeds';
export * from './publicity';
export * from './standard';
export * from './standard-api';
export * from './standard-number';
