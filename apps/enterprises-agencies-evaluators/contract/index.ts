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

export * from './bank-statement';
export * from './contact';
export * from './dues-notice';
export * from './dues-payment';
export * from './dues-rate';
export * from './dues-year';
