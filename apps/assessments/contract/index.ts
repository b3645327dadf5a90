export * from './assessment';
export * from './assessment-api';
export * from './finding';
export * from './meeting';
export * from './stages';
export * from './votes';
