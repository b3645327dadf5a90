export * from './approvals';
export * from './certificates';
export * from './magazines';
export * from './printing';
export * from './reminders';
export * from './standards';
