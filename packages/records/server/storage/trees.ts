import { invalidField } from '@qmc/server-kit';
import type { WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import type { Row } from './columns';
import { lockAmongRecords } from './locks';
import { allRows } from './stored-records';

/** The inputs by which a record names another of its own type. */
export function parentFields(type: RecordType): string[] {
  return Object.entries(type.fields).flatMap(([name, field]) =>
    field.type === 'reference' && field.to === type.name && !field.derived ? [name] : [],
  );
}

/** Refuses a parent that is the record itself, or lies below it. */
export async function checkTrees(
  context: WriteContext,
  type: RecordType,
  id: string,
  changed: Row,
): Promise<void> {
  for (const name of parentFields(type).filter((each) => changed[each])) {
    // Two moves that are each sound could close a loop together.
    await lockAmongRecords(context, `tree:${type.name}`);
    let above = changed[name];
    while (above && above !== id) {
      const row: Row | undefined = await allRows(context, type)
        .select(name)
        .where('id', '=', above)
        .executeTakeFirst();
      above = row?.[name];
    }
    if (above) throw invalidField(name, `${String(type.fields[name]?.label)}不能是它自己或它的下级`);
  }
}
