import { nameOf, today } from '@qmc/contract';
import { invalidField, recordsFor, takeStep } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type * as z from 'zod/mini';
import { certificate, CHANGE_STATUS } from '../../contract';
import type { statusSteps, StatusVerb } from '../../contract';
import { noteEvent } from './timeline';

export async function changeStatus(
  context: WriteContext,
  verb: StatusVerb,
  { records, reason, effectiveOn }: z.output<(typeof statusSteps)[StatusVerb]['input']>,
): Promise<{ count: number }> {
  const happenedOn = effectiveOn ?? today();
  const certificates = await recordsFor(context, certificate, verb, records, CHANGE_STATUS);
  for (const each of certificates) {
    const earliest = each.changedOn ?? each.issuedOn;
    if (happenedOn < earliest)
      throw invalidField(
        'effectiveOn',
        `生效日期不能早于${nameOf(certificate, each)}的${each.changedOn ? '上一次状态变更' : '发证日期'}（${earliest}）`,
      );
    await takeStep(context, certificate, verb, each, { changedOn: happenedOn, note: reason });
    await noteEvent(context, each, { action: verb, happenedOn, reason });
  }
  return { count: certificates.length };
}
