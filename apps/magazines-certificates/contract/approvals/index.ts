export * from './batch';
export * from './entry';
export * from './feeds';
export * from './objection';

export * from './sign-off';
