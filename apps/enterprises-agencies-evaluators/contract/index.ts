export * from './agency';
export * from './branch';
export * from './dictionaries';
export * from './dues';
export * from './enterprise';
export * from './evaluator';
export * from './expert';
export * from './member';
export * from './quality';
export * from './template';
export * from './transfer';

export * from './directories';

export * from './training';
