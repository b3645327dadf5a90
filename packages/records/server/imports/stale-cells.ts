import type { FieldValue } from '@qmc/contract';
import type { Context } from '@qmc/server-kit';
import { fieldOf, ID_COLUMN, nameOf } from '../../contract';
import type { RecordType } from '../../contract';
import { editsOf } from '../reading/history';
import type { Edit } from '../reading/history';
import type { Stored } from '../storage/stored-records';
import type { Candidates } from './candidates';
import { differences } from './match-row';
import type { ReadRow } from './read-rows';

type Verdict = 'edit' | 'stale' | 'conflict';

/** What a cell is that differs from its record, given the edits of its field since the export. */
function judge(
  read: ReadRow,
  name: string,
  record: Stored,
  since: readonly Edit[],
  actorId: string | null,
): Verdict {
  const same = (one: FieldValue = null, other: FieldValue = null): boolean =>
    !('value' in differences({ value: one }, { value: other }));
  const cell = read.values[name];
  // Without a version, any value that the field once had may be the exported one.
  if (read.version === undefined)
    return since.some(({ action, changes }) => action !== 'import-revert' && same(changes[name]?.[0], cell))
      ? 'stale'
      : 'edit';
  const exported = since[0]?.changes[name]?.[0];
  if (same(exported, record[name])) return 'edit';
  if (same(exported, cell)) return 'stale';
  // One file may be edited and imported again and again.
  return since.every((edit) => edit.actorId === actorId && edit.action.startsWith('import-'))
    ? 'edit'
    : 'conflict';
}

/** Keeps an older export from taking back what has been done since: only the cells that its user changed count. */
export async function dropStaleCells(
  context: Context,
  type: RecordType,
  rows: readonly ReadRow[],
  { byId }: Candidates,
): Promise<void> {
  const behind = rows.flatMap((read) => {
    const record = byId.get(read.id ?? '')?.record;
    if (!record?.mayView || record.deletedAt || record.version <= (read.version ?? 1)) return [];
    const names = Object.keys(differences(record, read.values));
    return names.length > 0 ? { read, record, names } : [];
  });
  const edits = await editsOf(
    context,
    type,
    behind.map(({ record }) => record.id),
  );
  for (const { read, record, names } of behind) {
    const later = edits.filter(
      ({ recordId, version }) => recordId === record.id && version > (read.version ?? 1),
    );
    for (const name of names) {
      const since = later.filter(({ changes }) => name in changes);
      const verdict = since.length > 0 ? judge(read, name, record, since, context.actor.id) : 'edit';
      const { label } = fieldOf(type, name);
      if (verdict === 'conflict') {
        const message = `${nameOf(type, record)}的${label}在导出之后被改过，表中也改了；请核对后在列表中修改，或重新导出`;
        read.problems.push({ field: name, message });
      } else if (verdict === 'stale') {
        Reflect.deleteProperty(read.values, name);
        Reflect.deleteProperty(read.labels, name);
        read.warnings.push(
          `表中的${label}是修改之前的旧内容，保留系统中现在的；确要改回，请清空这一行的${ID_COLUMN.label}或重新导出`,
        );
      }
    }
  }
}
