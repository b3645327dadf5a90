import { today } from '@qmc/contract';
import { recordAddress } from '@qmc/records/contract';
import { actionLabel, listRecords } from '@qmc/records/server';
import type { TimelineSource } from '@qmc/records/server';
import { enterprise, member } from '../../contract';
import { lists } from '../lists';

export const membershipsOfEnterprises: TimelineSource = {
  type: member,
  about: enterprise.name,
  async events(context, enterpriseId) {
    const { content } = await listRecords(context, member, { filters: { enterpriseId } });
    const steps = await context.db
      .selectFrom('recordHistory')
      .select(['recordId', 'action', 'at'])
      .where('resource', '=', member.name)
      .where('recordId', 'in', ['', ...content.map(({ id }) => id)])
      .where('action', 'in', ['withdraw', 'reapply', 'expel'])
      .orderBy('version')
      .execute();
    return content.flatMap(({ id, joinedOn, createdAt, number, labels }) => {
      const about = {
        note: [labels.tier, number, `现为“${String(labels.status)}”`].filter(Boolean).join('，'),
        address: recordAddress(lists.member.path, id),
      };
      return [
        {
          ...about,
          happenedOn: joinedOn ?? today(new Date(createdAt)),
          label: `会籍：${joinedOn ? '入会' : '登记'}`,
          tone: 'success' as const,
        },
        ...steps
          .filter(({ recordId }) => recordId === id)
          .map(({ action, at }) => ({
            ...about,
            happenedOn: today(new Date(at)),
            label: `会籍：${actionLabel(member, action)}`,
            tone: 'default' as const,
          })),
      ];
    });
  },
};
