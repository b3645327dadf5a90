export * from './media';
export * from './notices';
export * from './outreach';
export * from './sites';
