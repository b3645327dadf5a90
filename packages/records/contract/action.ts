import type { Field, FieldOfType, Inputs } from '@qmc/contract';
import type * as z from 'zod/mini';
import { fieldOf, permissionOf, statusFieldOf, valueOf } from './record';
import type { RecordType } from './record';

/** A state of a record's first status field or, where it has several, some states of each. */
type States = string | Readonly<Record<string, readonly string[]>>;

/** A change of a record's state. Together, a type's actions are its transition table. */
export interface Action {
  label: string;
  /** It starts from any of these. Without them, it starts from every state. */
  from?: readonly States[];
  /** The new state, or the new state of each of several status fields. */
  to?: string | Readonly<Record<string, string>>;
  /** The type's `update` permission, unless given. */
  permission?: string;
  /** The permissions whose data scope must reach the record, any one of them. `permission`, unless given. */
  scopes?: readonly string[];
  /** A field that names an account, or several. Such an account may take the action outside its data scope. */
  assignee?: string | readonly string[];
  /** A reference field. The data scope must reach the record that it names, instead of this one. */
  scopedBy?: string;
  /** An optional reason, unless given. The dialog asks for the fields; a schema is for input that is no field. */
  input?: Readonly<Record<string, Field | z.ZodMiniType>>;
  /** It takes one record at a time, and answers with a record instead of a count. */
  single?: boolean;
  /** Its answer, where that is neither. */
  output?: z.ZodMiniType;
  /** What follows from it, as its dialog says. */
  effect?: string;
  danger?: boolean;
  /** It has no route: other actions, imports or timed tasks take it. */
  internal?: boolean;
}

export const REASON_FIELD = { type: 'text', label: '原因', max: 200, hint: '会记入变更历史' } as const;
export const WITH_REASON = { reason: { ...REASON_FIELD, required: true } } as const;
export const WITH_COMMENT = { reason: { ...REASON_FIELD, label: '意见', hint: '选填' } } as const;

export type Verb<T extends RecordType> = keyof NonNullable<T['actions']> & string;

type Declared<A> = A extends { input: infer Input } ? Input : { reason: typeof REASON_FIELD };
export type ActionInput<T extends RecordType, V extends Verb<T>> = Inputs<
  Declared<NonNullable<T['actions']>[V]>
>;

export function actionOf(type: RecordType, verb: string): Action {
  const action = type.actions?.[verb];
  if (!action) throw new Error(`The record type ${type.name} has no action ${verb}`);
  return action;
}

/** The actions that have a route, in the order in which screens offer them. */
export function routedActions({ actions = {} }: RecordType): [verb: string, action: Action][] {
  return Object.entries(actions).filter(([, { internal }]) => !internal);
}

export function inputsOf({ input = { reason: REASON_FIELD } }: Action): NonNullable<Action['input']> {
  return input;
}

export function isField(input: Field | z.ZodMiniType): input is Field {
  return 'label' in input;
}

export function permissionToTake(type: RecordType, { permission }: Action): string {
  return permission ?? permissionOf(type, 'update');
}

function statusName(type: RecordType): string {
  return statusFieldOf(type)?.[0] ?? '';
}

/** Each alternative of `from`, as states by status field. */
export function statesBefore(type: RecordType, { from = [{}] }: Action): Exclude<States, string>[] {
  return from.map((states) => (typeof states === 'string' ? { [statusName(type)]: [states] } : states));
}

/** The states that an action writes, by status field. */
export function statesAfter(type: RecordType, { to = {} }: Action): Readonly<Record<string, string>> {
  return typeof to === 'string' ? { [statusName(type)]: to } : to;
}

/** Whether the transition table lets the action start from this record's state. */
export function startsFrom<T extends RecordType>(type: T, verb: Verb<T>, record: object): boolean {
  return statesBefore(type, actionOf(type, verb)).some((source) =>
    Object.entries(source).every(([name, states]) => states.includes(String(valueOf(record, name)))),
  );
}

/** Whether no action, not even an internal one, leaves the state to which this one leads. */
export function isFinal(type: RecordType, action: Action): boolean {
  const target = statesAfter(type, action);
  const ways = Object.entries(type.actions ?? {}).filter(([, { from }]) => from);
  return action.to !== undefined && !ways.some(([verb]) => startsFrom(type, verb, target));
}

/** Screens show it in red: it says so, or leads to a state whose tone is an error. */
export function isDangerous(type: RecordType, action: Action): boolean {
  const tones = Object.entries(statesAfter(type, action)).map(
    ([name, to]) => (fieldOf(type, name) as FieldOfType<'status'>).tones[to],
  );
  return action.danger ?? tones.includes('error');
}
