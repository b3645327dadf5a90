export * from './approvals';
export * from './certificates';
export * from './magazines';
export * from './printing';
export * from './publicity-notices';
export * from './reminders';
export * from './standards';
