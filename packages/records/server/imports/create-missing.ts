import type { Context, WriteContext } from '@qmc/server-kit';
import { importedReferences, permissionOf } from '../../contract';
import type { MissingSummary, RecordType } from '../../contract';
import { blankRow } from '../storage/columns';
import { loadDerive } from '../storage/derive';
import { passGuard } from '../storage/guards';
import { recordTypeOf } from '../storage/record-types';
import { initialValues } from '../writing/add-record';
import { attemptOf, changedFields } from '../writing/change';
import { valuesOf } from './missing-records';
import type { Missing } from './missing-records';
import type { Write } from './write-rows';

const TITLES_LISTED = 20;

/** The types of which an import of `type` may create records. */
export function creatableTypes({ catalog }: Context, type: RecordType): RecordType[] {
  const names = importedReferences(type).flatMap(([, { to, imported }]) =>
    imported?.ifMissing === 'create' ? [to] : [],
  );
  return [...new Set(names)].map((name) => recordTypeOf(catalog, name));
}

export function summariseMissing(
  context: Context,
  type: RecordType,
  all: readonly Missing[],
): MissingSummary[] {
  return creatableTypes(context, type).map((target) => {
    const missing = all.filter((each) => each.type === target);
    return {
      resource: target.name,
      label: target.label,
      count: missing.length,
      titles: missing.slice(0, TITLES_LISTED).map(({ title }) => title),
      allowed: context.actor.grants.has(permissionOf(target, 'add')),
      created: 0,
    };
  });
}

/** The writes that create those of one type. */
export async function planMissing(
  context: WriteContext,
  type: RecordType,
  all: readonly Missing[],
): Promise<Write[]> {
  const derive = await loadDerive(context, type);
  const blank = blankRow(type);
  const writes: Write[] = [];
  for (const missing of all.filter((each) => each.type === type)) {
    const { id, row, undone: before } = missing;
    const values = { ...initialValues(type), ...valuesOf(missing) };
    const changed = derive(before, before ? changedFields(type, before, { ...blank, ...values }) : values);
    await passGuard(
      context,
      type,
      before ? attemptOf(before, { changed, binned: false }) : { before, after: changed },
    );
    writes.push({ outcome: 'created', read: { row }, id, before, changed });
  }
  return writes;
}
