/** The kit's warnings lead here, and go to those who may open it. */
export const MONITOR_PAGE = { path: '/monitor', permission: 'monitor:view' };

export const MONITOR_KEPT_DAYS = 7;

export const JOB_STATES = [
  'queued',
  'running',
  'cancelling',
  'interrupted',
  'failed',
  'cancelled',
  'done',
] as const;
export type JobState = (typeof JOB_STATES)[number];
