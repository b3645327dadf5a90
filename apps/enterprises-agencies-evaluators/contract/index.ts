export * from './dictionaries';
export * from './enterprise';
