import { MAX_PAGE_SIZE, today } from '@qmc/contract';
import { getRecords, listRecords } from '@qmc/records/server';
import type { TimelineSource } from '@qmc/records/server';
import { approvalBatch, approvalEntry, batchAddress } from '../../contract';

export const entriesOfEnterprises: TimelineSource = {
  type: approvalEntry,
  about: 'enterprise',
  async events(context, enterpriseId) {
    const { content } = await listRecords(context, approvalEntry, {
      filters: { enterpriseId },
      size: MAX_PAGE_SIZE,
    });
    const batches = await getRecords(
      context,
      approvalBatch,
      content.map(({ batchId }) => batchId),
    );
    return content.flatMap(({ batchId, level, status, createdAt }) =>
      batches
        .filter(({ id }) => id === batchId)
        .map(({ name, labels, publicityFrom }) => ({
          happenedOn: publicityFrom ?? today(new Date(createdAt)),
          label: publicityFrom ? '名单：公示' : '名单：列入',
          tone: status === 'listed' ? 'processing' : 'default',
          note: `${name}，${level}，${status === 'removed' ? '已移出' : String(labels.status)}`,
          address: batchAddress(batchId),
        })),
    );
  },
};
