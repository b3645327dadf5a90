import { defineRecord, recordApi } from '@qmc/records/contract';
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
  match: [
    ['standardId', 'commenter', 'clause', 'content'],
    ['standardId', 'commenter', 'content'],
  ],
  fields: {
    standardId: {
      type: 'reference',
      label: '团标项目',
      synonyms: ['标准编号', '项目编号', '标准名称', '项目名称'],
      to: 'groupStandard',
      required: true,
      fixed: true,
      imported: { preset: true },
    },
    commenter: {
      type: 'text',
      label: '提出单位或个人',
      synonyms: ['提出单位', '提出人', '意见提出单位', '单位'],
      max: 100,
      required: true,
      searchable: true,
    },
    clause: {
      type: 'text',
      label: '章条编号',
      synonyms: ['标准章条编号', '章条', '条款'],
      max: 50,
      hint: '如 4.2.1；总体意见不填',
    },
    receivedOn: {
      type: 'date',
      label: '收到日期',
      synonyms: ['日期', '提出日期', '反馈日期'],
      notFuture: true,
    },
    content: {
      type: 'text',
      label: '意见内容',
      synonyms: ['修改意见', '意见或建议', '意见'],
      max: 2000,
      multiline: true,
      required: true,
      searchable: true,
    },
    handling: {
      type: 'choice',
      label: '处理结果',
      synonyms: ['处理意见', '是否采纳', '采纳情况'],
      options: HANDLINGS,
      hint: '待处理',
    },
    grounds: {
      type: 'text',
      label: '处理理由',
      synonyms: ['理由', '不采纳理由', '备注'],
      max: 1000,
      multiline: true,
      hint: '部分采纳或不采纳时必填',
    },
  },
});

export const standardCommentApi = recordApi(standardComment);

/** From its approval on, a project's comments are the record of how it was made. */
export function takesComments({ status }: { status: string }): boolean {
  return !['approved', 'published', 'reexamining', 'abolished'].includes(status);
}
