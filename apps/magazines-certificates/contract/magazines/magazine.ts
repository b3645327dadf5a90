import { defineRecord, MAIN_FILE_FIELD, WITH_COMMENT } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';

export const JOURNALS = { electronics: '电子质量杂志', international: '国际质量杂志' } as const;
export type Journal = keyof typeof JOURNALS;

export const COVER = 'cover';
export const PUBLISH_MAGAZINES = 'magazine:publish';
const ISSUE = { type: 'integer', min: 1, max: 60 } as const;

/** One issue of a journal. The specification fixes its area and name. */
export const magazine = defineRecord({
  name: 'qualityMagazine',
  area: 'Cesa',
  label: '期刊',
  title: 'title',
  readable: 'association-wide',
  permissionPrefix: 'magazine',
  pictures: { [COVER]: '封面' },
  unique: [['journal', 'year', 'kind', 'issue']],
  fields: {
    title: { type: 'name', label: '刊期', max: 50, derived: true, searchable: true },
    journal: { type: 'choice', label: '刊名', options: JOURNALS, required: true, fixed: true },
    year: { type: 'integer', label: '年份', min: 1950, max: 2100, required: true },
    kind: { type: 'choice', label: '类别', options: { regular: '正刊', supplement: '增刊' }, required: true },
    issue: { ...ISSUE, label: '期号', required: true },
    lastIssue: { ...ISSUE, label: '合刊至第几期', hint: '不是合刊则不填' },
    cumulative: { type: 'integer', label: '总期号', min: 1, max: 99_999, sortable: true },
    issuedOn: { type: 'date', label: '出版日期', sortable: true },
    issn: { type: 'text', label: 'ISSN', max: 20, hint: '如 1234-5679', searchable: true },
    cn: { type: 'text', label: 'CN 号', max: 20, hint: '如 11-1234/TN', searchable: true },
    theme: { type: 'text', label: '本期主题', max: 200, searchable: true },
    fileName: MAIN_FILE_FIELD,
    entryCount: { type: 'integer', label: '目录条数', min: 0, max: 1000, derived: true },
    pageOffset: { type: 'integer', label: 'PDF 页码差', min: -2000, max: 2000, derived: true },
    status: {
      type: 'status',
      label: '状态',
      options: { draft: '草稿', published: '已发布', withdrawn: '下架' },
      tones: { draft: 'default', published: 'success', withdrawn: 'warning' },
      initial: 'draft',
    },
  },
  actions: {
    publish: {
      label: '发布',
      from: ['draft', 'withdrawn'],
      to: 'published',
      permission: PUBLISH_MAGAZINES,
      input: {},
      effect: '对外接口开启时，任何人都能看到封面和目录，并下载 PDF。发布后要先下架才能修改。',
    },
    withdraw: {
      label: '下架',
      from: ['published'],
      to: 'withdrawn',
      permission: PUBLISH_MAGAZINES,
      input: WITH_COMMENT,
      effect: '网站上不再显示，文件也不能再下载。以后可以重新发布。',
    },
    saveContents: { label: '编辑目录', internal: true },
  },
});

export type Magazine = RecordOf<typeof magazine>;

/** Where an issue stands in its journal. */
export type IssuePlace = Pick<Magazine, 'year' | 'kind' | 'issue' | 'lastIssue'>;

export function journalPage(journal: string): string {
  return `/magazine/${journal}`;
}

export function issueName({ year, kind, issue, lastIssue }: IssuePlace): string {
  if (kind === 'supplement') return `${year}年增刊${issue}`;
  return lastIssue ? `${year}年第${issue}-${lastIssue}期合刊` : `${year}年第${issue}期`;
}

/** A combined issue takes a cumulative number for each issue in it, and stores the first. */
export function cumulativeName({
  cumulative,
  issue,
  lastIssue,
}: IssuePlace & Pick<Magazine, 'cumulative'>): string {
  if (!cumulative) return '';
  return `总第${cumulative}${lastIssue ? `-${cumulative + lastIssue - issue}` : ''}期`;
}

export function overlaps(a: IssuePlace, b: IssuePlace): boolean {
  return (
    a.year === b.year &&
    a.kind === b.kind &&
    a.issue <= (b.lastIssue ?? b.issue) &&
    b.issue <= (a.lastIssue ?? a.issue)
  );
}
