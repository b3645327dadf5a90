import type { Readable } from 'node:stream';
import { nameOf } from '@qmc/records/contract';
import { getRecord } from '@qmc/records/server';
import { audit, sendTable } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { writeTable } from '@qmc/spreadsheet';
import type { OutputColumn } from '@qmc/spreadsheet';
import { COMMENT_SHEET, groupStandard, HANDLINGS, standardComment } from '../../contract';
import { standardTables } from './tables';

const UNHANDLED = '待处理';
const { fields } = standardComment;
const COLUMNS: OutputColumn[] = [
  { header: '序号', kind: 'number', width: 6 },
  { header: fields.clause.label, kind: 'code', width: 12 },
  { header: fields.content.label, kind: 'text', width: 60 },
  { header: fields.commenter.label, kind: 'text', width: 28 },
  { header: fields.handling.label, kind: 'text', width: 10 },
  { header: fields.grounds.label, kind: 'text', width: 48 },
];
// So that 4.10 follows 4.9.
const byClause = new Intl.Collator('zh', { numeric: true });

export async function sendCommentSheet(call: Call, id: string): Promise<Readable> {
  const project = await getRecord(call, groupStandard, id);
  const stored = await standardTables(call)
    .selectFrom('standardComment')
    .selectAll()
    .where('standardId', '=', id)
    .where('deletedAt', 'is', null)
    .orderBy('id')
    .execute();
  const comments = stored
    .map((each) => ({
      ...each,
      outcome: each.handling ? HANDLINGS[each.handling as keyof typeof HANDLINGS] : UNHANDLED,
    }))
    .sort((a, b) => byClause.compare(a.clause ?? '', b.clause ?? ''));
  const summary = `导出${nameOf(groupStandard, project)}的${COMMENT_SHEET}，共 ${comments.length} 条`;
  await call.write((context) =>
    audit(context, { action: 'export', resource: groupStandard.name, recordId: id, summary }),
  );
  const table = writeTable('xlsx', {
    name: COMMENT_SHEET,
    columns: COLUMNS,
    rows: [
      comments.map(({ clause, content, commenter, outcome, grounds }, at) => [
        { number: at + 1 },
        clause,
        content,
        commenter,
        outcome,
        grounds,
      ]),
    ],
    notes: [
      ['标准名称', project.name],
      ['项目编号', project.projectNumber ?? ''],
      ['提出单位或个人', `${new Set(comments.map(({ commenter }) => commenter)).size} 个`],
      ...[...Object.values(HANDLINGS), UNHANDLED].map((outcome) => [
        outcome,
        `${comments.filter((each) => each.outcome === outcome).length} 条`,
      ]),
    ],
  });
  return sendTable(call.reply, COMMENT_SHEET, 'xlsx', table);
}
