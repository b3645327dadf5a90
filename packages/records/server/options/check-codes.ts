import { codesOf, isCoded } from '@qmc/contract';
import type { CodedField } from '@qmc/contract';
import { invalidField } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import { rowsFound } from '../storage/list-query';
import { lockRecord } from '../storage/locks';
import { lockDictionary } from './dictionaries';
import { listedOptions, recordOptions, targetOf } from './options';
import { allRegions } from '../storage/regions';

/** Why a record may not take a value, as it reads after the field's label. */
async function obstacleTo(
  context: WriteContext,
  field: CodedField,
  value: string,
): Promise<string | undefined> {
  const unknown = `没有“${value}”这个选项`;
  if (field.type === 'region') return allRegions().has(value) ? undefined : unknown;
  if (field.type === 'reference') {
    const target = targetOf(context, field);
    await lockRecord(context, target.name, value, 'shared');
    const found = await recordOptions(target, rowsFound(context, target, {}).where('id', '=', value));
    return found.length > 0 ? undefined : '不存在或已被删除';
  }
  if (field.type === 'dictionary') await lockDictionary(context, field.dictionary, 'shared');
  const option = (await listedOptions(context, field)).find((each) => each.value === value);
  if (!option) return unknown;
  return option.disabled ? `“${option.label}”已停用` : undefined;
}

/** Refuses values that are not on offer, and keeps the others from being withdrawn meanwhile. */
export async function checkCodes(context: WriteContext, type: RecordType, values: Row): Promise<void> {
  for (const [name, value] of Object.entries(values)) {
    const field = fieldOf(type, name);
    if (!isCoded(field)) continue;
    for (const code of codesOf(field, value)) {
      const obstacle = await obstacleTo(context, field, code);
      if (obstacle) throw invalidField(name, `${field.label}${obstacle}，请重新选择`);
    }
  }
}
