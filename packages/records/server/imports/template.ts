import type { Readable } from 'node:stream';
import { isCoded, isFoundThrough } from '@qmc/contract';
import type { Field } from '@qmc/contract';
import { Refusal, sendTable } from '@qmc/server-kit';
import type { Call, Context } from '@qmc/server-kit';
import { MAX_ROWS, writeTable } from '@qmc/spreadsheet';
import type { OutputColumn } from '@qmc/spreadsheet';
import { fieldOf, importableFields, permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import { outputColumn } from '../exports/output-columns';
import { listedOptions } from '../options/options';
import { recordTypeOf } from '../storage/record-types';

const HINTS: Partial<Record<Field['type'], string>> = {
  date: '如 2024-01-05',
  money: '以元为单位，如 2000.00',
  mobile: '11 位手机号码',
  email: '如 name@example.com',
  region: '省、市或区县，如 江苏省南京市',
  choice: '从下拉列表中选择',
  dictionary: '从下拉列表中选择',
  status: '只用于新增的记录，留空为默认状态',
};

function hintOf({ catalog }: Context, field: Field): string {
  const ofType =
    field.type === 'reference'
      ? `系统中已有的${recordTypeOf(catalog, field.to).label}的名称${field.many ? '，多个用“、”隔开' : ''}${field.imported?.preset ? '；也可以留空，上传后为整个文件选择' : ''}${field.imported?.ifMissing === 'create' ? '；没有的可以在导入时新增' : ''}`
      : 'unit' in field
        ? undefined
        : HINTS[field.type];
  return [field.required ? '必填' : '选填', ofType ?? field.hint].filter(Boolean).join('，');
}

async function templateColumn(context: Context, field: Field): Promise<OutputColumn> {
  const isListed = isCoded(field) && field.type !== 'reference' && field.type !== 'region';
  const options = isListed ? await listedOptions(context, field) : undefined;
  return {
    ...outputColumn(field),
    header: field.required ? `*${field.label}` : field.label,
    hint: hintOf(context, field),
    choices: options?.filter(({ disabled }) => !disabled).map(({ label }) => label),
  };
}

export async function sendTemplate(call: Call, type: RecordType): Promise<Readable> {
  if (!call.actor.grants.has(permissionOf(type, 'import')))
    throw new Refusal(403, `您没有“导入${type.label}”的权限`);
  const fields = Object.values(importableFields(type)).filter((field) => !isFoundThrough(field));
  const keys = (type.match ?? []).map((key) => key.map((name) => fieldOf(type, name).label).join('＋'));
  const table = writeTable('xlsx', {
    name: type.label,
    columns: await Promise.all(fields.map((field) => templateColumn(call, field))),
    rows: [],
    notes: [
      [
        '怎么填',
        `每行一条${type.label}，最多 ${MAX_ROWS} 行。带 * 的列必填，其他列可以留空、删除或调换顺序。`,
      ],
      ['已有的记录', `依次按 ${keys.join('、')} 认出已有的记录并更新它。空白单元格不会清除已有的内容。`],
      ['长号码', '号码列已设为文本格式。从别处粘贴时请只粘贴值，否则 Excel 会把 15 位以后的数字变成 0。'],
      ...fields.map((field) => [field.label, hintOf(call, field)]),
    ],
  });
  return sendTable(call.reply, `${type.label}导入模板`, 'xlsx', table);
}
