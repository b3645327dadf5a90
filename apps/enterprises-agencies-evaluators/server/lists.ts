import { agency, branch, MEMBERS_PAGE, enterprise, evaluator, expert, member, quality } from '../contract';

export const lists = {
  enterprise: { type: enterprise, path: '/enterprise/list' },
  agency: { type: agency, path: '/evaluationAgency/list' },
  evaluator: { type: evaluator, path: '/evaluator/list' },
  quality: { type: quality, path: '/quality' },
  member: { type: member, path: MEMBERS_PAGE },

  branch: { type: branch, path: '/branch' },
  expert: { type: expert, path: '/experts' },
};
