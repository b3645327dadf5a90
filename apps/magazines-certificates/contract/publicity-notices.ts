import { draftNoticeOperation } from '@qmc/notices-banners/contract';
import { approvalBatch } from './approvals';
import { groupStandard } from './standards';

export const draftBatchNotice = draftNoticeOperation(approvalBatch);
export const draftStandardNotice = draftNoticeOperation(groupStandard);
