import type { FieldOfType } from '@qmc/contract';
import type { Refusal } from '@qmc/server-kit';
import type { Context } from '@qmc/server-kit';
import {
  actionOf,
  fieldOf,
  permissionToTake,
  routedActions,
  startsFrom,
  statesAfter,
  valueOf,
} from '../../contract';
import type { Action, RecordOf, RecordType } from '../../contract';
import { recordTables } from '../storage/columns';
import { loadVeto } from '../storage/guards';
import type { Veto } from '../storage/guards';
import { isInScope } from '../storage/scope';
import type { Owned } from '../storage/scope';
import { attemptOf } from '../writing/change';
import { ruleFor } from './action-rules';
import type { ActionPage } from './action-rules';

// The runner and `allowed.actions` ask these same questions, so the two cannot disagree.

type AnyRecord = RecordOf<RecordType>;

/** By id, the records whose data scope decides, for the actions that are `scopedBy` a reference. */
async function ownersOf(
  context: Context,
  type: RecordType,
  records: readonly AnyRecord[],
): Promise<Map<unknown, Owned>> {
  const owners = new Map<unknown, Owned>();
  for (const name of new Set(routedActions(type).flatMap(([, { scopedBy }]) => scopedBy ?? []))) {
    const { to } = fieldOf(type, name) as FieldOfType<'reference'>;
    const rows = await recordTables(context.db)
      .selectFrom(to)
      .select(['id', 'unitId', 'createdBy'])
      .where('id', 'in', ['', ...records.map((record) => valueOf(record, name))])
      .execute();
    for (const row of rows) owners.set(row.id, row as Owned);
  }
  return owners;
}

/** Tells whether the actor holds an action's permission, with a data scope that reaches the record. */
export async function loadReach(
  context: Context,
  type: RecordType,
  records: readonly AnyRecord[],
): Promise<(action: Action, record: AnyRecord) => boolean> {
  const { actor } = context;
  const owners = await ownersOf(context, type, records);
  return (action, record) => {
    const permission = permissionToTake(type, action);
    const { scopes = [permission], assignee = [], scopedBy } = action;
    const owner = (scopedBy && owners.get(valueOf(record, scopedBy))) || record;
    const isAssigned =
      actor.id !== null && [assignee].flat().some((name) => valueOf(record, name) === actor.id);
    return (
      actor.grants.has(permission) && (isAssigned || scopes.some((each) => isInScope(actor, each, owner)))
    );
  };
}

/** Asks the feature's `may`, and then the type's guards about the new state. Each reads its facts once. */
export function ruleChecker(
  context: Context,
  type: RecordType,
  records: readonly AnyRecord[],
): (verb: string, record: AnyRecord, together: readonly AnyRecord[]) => Promise<Refusal | undefined> {
  const loaded = new Map<unknown, Promise<unknown>>();
  const load: ActionPage<RecordType>['load'] = (loader) => {
    if (!loaded.has(loader)) loaded.set(loader, loader(context, records));
    return loaded.get(loader) as ReturnType<typeof loader>;
  };
  const guards = (): Promise<Veto | undefined> => loadVeto(context, type, true);

  return async (verb, record, together) => {
    const action = actionOf(type, verb);
    const refusal = await ruleFor(context, type, verb).may?.({ ...context, together, load }, record);
    if (refusal ?? !action.to) return refusal;
    return (await load(guards))?.(attemptOf(record, { action: verb, changed: statesAfter(type, action) }));
  };
}

/** Adds to each record the actions that the actor may take with it now. */
export async function withActions<T extends RecordType>(
  context: Context,
  type: T,
  records: readonly RecordOf<T>[],
): Promise<RecordOf<T>[]> {
  const rows = records as readonly AnyRecord[];
  const reaches = await loadReach(context, type, rows);
  const verbsOf = (record: AnyRecord): string[] =>
    routedActions(type).flatMap(([verb, action]) =>
      startsFrom<RecordType>(type, verb, record) && reaches(action, record) ? verb : [],
    );
  const refusalOf = ruleChecker(
    context,
    type,
    rows.filter((record) => verbsOf(record).length > 0),
  );

  const presented = [];
  for (const record of rows) {
    const actions: string[] = [];
    let obstacles: Record<string, string> | undefined;
    for (const verb of verbsOf(record)) {
      const refusal = await refusalOf(verb, record, [record]);
      if (!refusal) actions.push(verb);
      else if (refusal.details?.reason === 'obstacle') obstacles = { ...obstacles, [verb]: refusal.message };
    }
    presented.push({ ...record, allowed: { ...record.allowed, actions, obstacles } });
  }
  return presented as RecordOf<T>[];
}

export async function oneWithActions<T extends RecordType>(
  context: Context,
  type: T,
  record: RecordOf<T>,
): Promise<RecordOf<T>> {
  return (await withActions(context, type, [record]))[0] as RecordOf<T>;
}
