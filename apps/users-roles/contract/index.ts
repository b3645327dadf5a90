export * from './account';
export * from './menu';
export * from './pages';
export * from './permissions';
export * from './role';
export * from './session';
export * from './unit';
