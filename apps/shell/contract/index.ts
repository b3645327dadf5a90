export * from './console';
export * from './password-rules';
export * from './paths';
export * from './releases';
export * from './sign-in';
