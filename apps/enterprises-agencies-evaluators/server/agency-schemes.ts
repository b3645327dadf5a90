import { today } from '@qmc/contract';
import { accreditation } from '@qmc/magazines-certificates/contract';
import { listRecords } from '@qmc/records/server';
import type { TimelineSource } from '@qmc/records/server';
import { agency } from '../contract';

export const schemesOfAgencies: TimelineSource = {
  type: accreditation,
  about: agency.name,
  async standings(context, ids) {
    const { content } = await listRecords(context, accreditation, {
      filters: { agencyId: [...ids] },
      size: 20 * ids.length,
    });
    return content.reverse().map(({ agencyId, labels, highestLevel, validTo }) => {
      const isOver = validTo !== null && validTo < today();
      return {
        of: agencyId,
        label: `${String(labels.schemeId)} ${highestLevel}`,
        tone: isOver ? 'default' : 'success',
        note: isOver ? '已到期' : null,
      };
    });
  },
};
