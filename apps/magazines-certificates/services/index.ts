export {
  assessorObstacles,
  ASSESSORS,
  checkAssessors,
  IS_RECORDED,
  obstacleToIssuing,
  loadApprovals,
  obstacleToWorking,
} from './authority';
export type { AssessorField } from './authority';

/** Schemes and certificates are written in turn: it keeps numbers apart, and a level in its scheme. */
export const CERTIFICATES_LOCK = 'certificates';

export { loadSchemes } from './schemes';
