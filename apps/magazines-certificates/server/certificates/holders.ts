import { MAX_PAGE_SIZE } from '@qmc/contract';
import { recordAddress } from '@qmc/records/contract';
import { listRecords, statusToday } from '@qmc/records/server';
import type { TimelineSource } from '@qmc/records/server';
import { sql } from 'kysely';
import { certificate, CERTIFICATES_PAGE, CURRENT, EVENT_TONES, renewalHorizon } from '../../contract';
import { certificateTables } from './tables';
import { ownEntries } from './timeline';

export const certificatesOfEnterprises: TimelineSource = {
  type: certificate,
  about: 'enterprise',
  async events(context, enterpriseId) {
    const { content } = await listRecords(context, certificate, {
      filters: { enterpriseId },
      size: MAX_PAGE_SIZE,
    });
    const events = [];
    for (const each of content.toReversed())
      for (const { action, label, happenedOn, other } of await ownEntries(context, each))
        // The successor's issue tells of a replacement.
        if (action === 'issue' || (action !== 'import' && !other))
          events.push({
            happenedOn,
            label: `证书：${label}`,
            tone: EVENT_TONES[action] ?? 'default',
            note: `${String(each.labels.schemeId)} ${each.level}，${each.number}${action === 'issue' ? `，有效期至 ${each.expiresOn}` : ''}`,
            address: recordAddress(CERTIFICATES_PAGE, each.id),
          });
    return events;
  },
  async standings(context, ids) {
    const held = await certificateTables(context)
      .selectFrom('certificate')
      .select(['id', 'enterpriseId', 'level', 'expiresOn', 'status'])
      .select(sql<string>`(select name from scheme where scheme.id = certificate.scheme_id)`.as('scheme'))
      .where('enterpriseId', 'in', ids)
      .where(statusToday(certificate), 'in', CURRENT)
      .where('deletedAt', 'is', null)
      .orderBy('expiresOn')
      .execute();
    return held.map(({ id, enterpriseId, scheme: name, level, expiresOn, status }) => ({
      of: enterpriseId,
      label: `${name} ${level}`,
      tone: status === 'suspended' || expiresOn <= renewalHorizon() ? 'warning' : 'success',
      note: status === 'suspended' ? '已暂停' : `至 ${expiresOn}`,
      address: recordAddress(CERTIFICATES_PAGE, id),
    }));
  },
};
