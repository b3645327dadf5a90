import { defineOperation } from '@qmc/contract';
import { addSchema, defineRecord, listApi, recordSchema, recordVerb } from '@qmc/records/contract';
import { evaluator } from './evaluator';

const given = {
  evaluatorId: { type: 'reference', label: '评审员', to: 'evaluator', required: true },
  toAgencyId: {
    type: 'reference',
    label: '转入机构',
    to: 'agency',
    required: true,
    hint: '只列出状态正常的机构',
  },
  movedOn: { type: 'date', label: '转所日期', required: true, notFuture: true, sortable: true },
  reason: { type: 'text', label: '原因', max: 200 },
} as const;

/** An evaluator's move to another agency. It is never edited: a wrong one is put right by the next. */
export const transfer = defineRecord({
  name: 'evaluatorTransfer',
  area: 'quality',
  label: '转所',
  title: 'movedOn',
  readable: 'association-wide',
  permissionPrefix: evaluator.name,
  fields: { ...given, fromAgencyId: { type: 'reference', label: '转出机构', to: 'agency' } },
});

const output = recordSchema(transfer);
const { selectList, selectOptions } = listApi(transfer, output);

export const transferApi = {
  type: transfer,
  selectOptions,
  // Under the evaluator's resource, so that a transfer refreshes both.
  selectList: { ...selectList, resource: evaluator.name },
  add: defineOperation({
    ...recordVerb(evaluator, 'transfer', 'update', '把评审员转到另一家机构，并留下记录'),
    input: addSchema({ ...transfer, fields: given }),
    output,
  }),
};
