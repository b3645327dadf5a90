export { SLOW_QUERY_MS } from '../database/query-watch';
export { cancelJob, retryJob } from '../jobs/job-commands';
export { countJobs, mayCancel, mayRetry, stateOf } from '../jobs/job-states';
export { jobKinds } from '../jobs/kinds';
export { clearCache } from './cache-clearing';
export { namedCache } from './caches';
export { isNearlyFull } from './disk';
export type { InstanceReport } from './sampler';
export { SILENT_MS } from './stored-samples';
