import type { Count } from '@qmc/contract';
import { permissionOf } from '@qmc/records/contract';
import { countInList, countRecords } from '@qmc/records/server';
import type { Context, TileSource } from '@qmc/server-kit';
import {
  auditOverdue,
  certificate,
  CERTIFICATES_PAGE,
  DUE_DAYS,
  expiringWithin,
  REMIND,
} from '../../contract';
import type { DueView } from '../../contract';

const ACTS_ON_THEM = [REMIND, permissionOf(certificate, 'update')];

async function countOf(context: Context, { name, filters, search }: DueView): Promise<Count> {
  const count = await countRecords(context, certificate, { filters });
  return { label: name, count, address: CERTIFICATES_PAGE + search };
}

export const tiles: TileSource = {
  permission: permissionOf(certificate, 'view'),
  async tiles(context) {
    const list = { type: certificate, path: CERTIFICATES_PAGE };
    const valid = await countInList(context, list, '有效证书', { status: 'valid' });
    if (!ACTS_ON_THEM.some((code) => context.actor.grants.has(code))) return [{ kind: 'figure', ...valid }];
    const sooner = await Promise.all([30, 60].map((days) => countOf(context, expiringWithin(days))));
    const expiring = await countOf(context, expiringWithin(DUE_DAYS));
    return [
      { kind: 'figure', ...valid },
      { kind: 'todo', ...expiring, label: '即将到期的证书', parts: [...sooner, expiring] },
      {
        kind: 'todo',
        urgency: 'overdue',
        ...(await countOf(context, auditOverdue())),
        label: '监督逾期的证书',
      },
    ];
  },
};
