import { defineRecord, recordApi } from '@qmc/contract';
import { groupStandard } from './standard';

export const HANDLINGS = { adopted: '采纳', partly: '部分采纳', rejected: '不采纳' } as const;

export const standardComment = defineRecord({
  name: 'standardComment',
  area: 'quality',
  label: '意见',
  title: 'commenter',
  subtitle: 'clause',
  readable: 'association-wide',
  permissionPrefix: groupStandard.name,
  fields: {
    standardId: { type: 'reference', label: '团标项目', to: 'groupStandard', required: true, fixed: true },
    commenter: { type: 'text', label: '提出单位或个人', max: 100, required: true, searchable: true },
    clause: { type: 'text', label: '章条编号', max: 50, hint: '如 4.2.1；总体意见不填' },
    receivedOn: { type: 'date', label: '收到日期', notFuture: true },
    content: {
      type: 'text',
      label: '意见内容',
      max: 2000,
      multiline: true,
      required: true,
      searchable: true,
    },
    handling: { type: 'choice', label: '处理结果', options: HANDLINGS, hint: '待处理' },
    grounds: { type: 'text', label: '处理理由', max: 1000, multiline: true, hint: '部分采纳或不采纳时必填' },
  },
});

export const standardCommentApi = recordApi(standardComment);

/** From its approval on, a project's comments are the record of how it was made. */
export function takesComments({ status }: { status: string }): boolean {
  return !['approved', 'published', 'reexamining', 'abolished'].includes(status);
}
