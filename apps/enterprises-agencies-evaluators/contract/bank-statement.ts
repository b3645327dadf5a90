import { defineOperation, fileSchema, idSchema, pageInput, pageOf } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import * as z from 'zod/mini';
import { COLLECT_DUES, dues } from './dues';

export const MAX_STATEMENT_BYTES = 5 * 2 ** 20;
/** Of money received, in one file. */
export const MAX_STATEMENT_LINES = 2000;

function verb(name: string, summary: string): Omit<Operation, 'input' | 'output'> {
  return {
    method: 'POST',
    path: `/api/qualityManage/bankLine/${name}`,
    summary,
    access: { permission: COLLECT_DUES },
    resource: dues.name,
  };
}

const text = z.nullable(z.string());

const lineSchema = z.object({
  id: z.string(),
  receivedOn: z.string(),
  payer: text,
  amount: z.string(),
  memo: text,
  serial: text,
  /** What has not been entered as anybody's dues. */
  left: z.string(),
  state: z.enum(['matched', 'doubtful', 'entered', 'ignored']),
  /** The likely member of an open line. */
  memberId: text,
  memberName: text,
  /** How it would be entered, why it is doubtful, or where it went. */
  note: text,
});
export type BankLine = z.output<typeof lineSchema>;

const count = z.object({ count: z.int() });
const several = z.maxLength(MAX_STATEMENT_LINES);

export const bankApi = {
  import: defineOperation({
    ...verb('import', '保存银行明细里的收入，跳过已有的；不记账'),
    input: z.strictObject({ file: fileSchema }),
    output: z.object({ added: z.int(), known: z.int(), outgoing: z.int(), warnings: z.array(z.string()) }),
  }),
  selectOpen: defineOperation({
    ...verb('selectOpen', '待处理的款项及可能的会员，最早的 2,000 笔'),
    output: z.array(lineSchema),
  }),
  selectClosed: defineOperation({
    ...verb('selectClosed', '已入账或已忽略的款项，最新的在前'),
    input: z.strictObject({ page: pageInput }),
    output: pageOf(lineSchema),
  }),
  confirm: defineOperation({
    ...verb('confirm', '把款项记为会费，以会员的欠款为限；`left` 须与调用者看到的一致'),
    input: z.strictObject({
      lines: z
        .array(z.strictObject({ id: idSchema, memberId: idSchema, left: z.string().check(z.maxLength(20)) }))
        .check(z.minLength(1), several),
    }),
    output: z.extend(count, { problems: z.array(z.string()) }),
  }),
  ignore: defineOperation({
    ...verb('ignore', '忽略不是会费的款项，或取消忽略'),
    input: z.strictObject({ ids: z.array(idSchema).check(z.minLength(1), several), ignored: z.boolean() }),
    output: count,
  }),
};
