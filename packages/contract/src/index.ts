export * from './api-document';
export * from './credit-code';
export * from './dates';
export * from './device';
export * from './dictionary';
export * from './fields';
export * from './format-date';
export * from './format-size';
export * from './links';
export * from './login-events';
export * from './logs';
export * from './menu';
export * from './money';
export * from './monitoring';
export * from './operation';
export * from './overview';
export * from './paging';
export * from './path-style';
export * from './permissions';
export * from './read-field';
export * from './reply';
export * from './roles';
export * from './sign-in-policy';
export * from './uploaded-file';
export * from './validators';
export * from './wire';

export * from './change';
export * from './field-schemas';
export * from './mask';

export * from './feed-operation';

export * from './notification-kinds';
