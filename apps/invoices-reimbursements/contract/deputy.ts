import { defineOperation, fieldsSchema } from '@qmc/contract';
import { optionSchema, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { ENDORSE_FORMS, reimbursement } from './reimbursement';

export const ABSENCE_FIELDS = {
  deputyId: { type: 'reference', to: 'account', label: '代理人', required: true },
  from: { type: 'date', label: '开始日期', required: true },
  to: { type: 'date', label: '结束日期', required: true },
} as const;

const own = (verb: string, summary: string): ReturnType<typeof recordVerb> => ({
  ...recordVerb(reimbursement, verb, 'view', summary),
  access: { permission: ENDORSE_FORMS },
});

export const selectApprover = defineOperation({
  ...own('selectApprover', '调用者的代理人，以及调用者的其他审批身份'),
  output: z.object({
    /** Null once it is over. */
    absence: z.nullable(
      z.object({
        deputyId: z.string(),
        deputyName: z.string(),
        from: z.string(),
        to: z.string(),
        isFit: z.boolean(),
      }),
    ),
    /** Who could be named. */
    colleagues: z.array(optionSchema),
    isDeputy: z.boolean(),
    isLeader: z.boolean(),
  }),
});

export const nameDeputy = defineOperation({
  ...own('nameDeputy', '委托同事在一段日期内代为审批'),
  input: fieldsSchema(ABSENCE_FIELDS),
});

export const endDeputy = defineOperation(own('endDeputy', '撤销委托'));
