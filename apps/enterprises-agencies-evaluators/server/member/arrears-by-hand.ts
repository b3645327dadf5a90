import { idsSchema, inputSchema } from '@qmc/contract';
import { REASON_FIELD, recordVerb, versionedIdsSchema } from '@qmc/records/contract';
import { getRecord } from '@qmc/records/server';
import { Refusal, route } from '@qmc/server-kit';
import * as z from 'zod/mini';
import { member } from '../../contract';

const ADVICE = { markArrears: '请开出账单，或修改它的缴费截止日', settle: '请在账单上登记收款或减免' };

/** They only say what to do instead. Without them, no page would load a team's own release that has these buttons. */
export const arrearsByHand = Object.entries(ADVICE).map(([verb, advice]) =>
  route(
    {
      ...recordVerb(member, verb, 'update', '总是返回 409：欠费由账单得出'),
      input: z.strictObject({
        records: z.optional(versionedIdsSchema),
        ids: z.optional(idsSchema),
        reason: inputSchema(REASON_FIELD),
      }),
      output: z.object({ count: z.int() }),
    },
    async ({ ids = [], records = [] }, call) => {
      for (const id of [...ids, ...records.map((each) => each.id)]) await getRecord(call, member, id);
      throw new Refusal(409, `欠费由会费账单得出，不能手工设置；${advice}`);
    },
  ),
);
