import { Refusal, registered } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import type { ActionInput, RecordOf, RecordType, Values, Verb } from '../../contract';

/** What `may` is asked with, for a page of rows or for a batch that is about to change. */
export interface ActionPage<T extends RecordType> extends Context {
  /** The records that would change together. A row of a list is asked about alone. */
  together: readonly RecordOf<T>[];
  /** Calls `loader` once for all the page's records, however many rules ask. */
  load: <Facts>(
    loader: (context: Context, records: readonly RecordOf<T>[]) => Promise<Facts>,
  ) => Promise<Facts>;
}

/** Written with the action's own change of state. The history's `note` is the reason, unless given. */
export type ActionValues<T extends RecordType> = Partial<Values<T>> & { note?: string | null };

/** One record's turn in an action that has passed every check. */
export interface ActionRun<T extends RecordType, V extends Verb<T>> {
  record: RecordOf<T>;
  input: ActionInput<T, V>;
  together: readonly RecordOf<T>[];
  save: (values?: ActionValues<T>) => Promise<RecordOf<T>>;
}

export interface ActionRule<T extends RecordType, V extends Verb<T> = Verb<T>> {
  /** Refuses for a cause that the transition table cannot state. It decides `allowed.actions` too, so it sees no input. */
  may?(page: ActionPage<T>, record: RecordOf<T>): Refusal | undefined | Promise<Refusal | undefined>;
  /** Takes the place of a plain `save()`. What it returns is the reply of a `single` action. */
  run?(context: WriteContext, run: ActionRun<T, V>): Promise<unknown>;
}

export interface ActionRules {
  type: RecordType;
  rules: Readonly<Record<string, ActionRule<RecordType> | undefined>>;
}

/** For a feature's `actions`. An action that needs neither `may` nor `run` is left out. */
export function actionRules<T extends RecordType>(
  type: T,
  rules: { [V in Verb<T>]?: ActionRule<T, V> },
): ActionRules {
  return { type, rules: rules as ActionRules['rules'] };
}

export function ruleFor({ catalog }: Context, type: RecordType, verb: string): ActionRule<RecordType> {
  const ofType = registered(catalog, 'actions').filter((each) => each.type.name === type.name);
  return ofType.map(({ rules }) => rules[verb]).find(Boolean) ?? {};
}

/** A refusal that the user can put right. Screens still offer the action, and say what is in the way. */
export function obstacle(
  message: string | false | null | undefined,
  status: 409 | 422 = 409,
): Refusal | undefined {
  return message ? new Refusal(status, message, { reason: 'obstacle' }) : undefined;
}

declare module '@qmc/server-kit' {
  interface Feature {
    actions?: readonly ActionRules[];
  }
}
