import { onDemand, useDialog } from '@qmc/ui';
import type { RowAction } from '@qmc/ui';
import type { ComponentType, ReactNode } from 'react';
import { isDangerous, routedActions } from '../../contract';
import type { RecordMeta, RecordOf, RecordType, Verb } from '../../contract';
import type { ActionDialogProps, ActionForm } from './action-dialog';

const PlainDialog = onDemand(() => import('./action-dialog'), 'ActionDialog');

/** Whether the server lets the user take an action, at once or when they have cleared an obstacle. */
export function offers({ allowed }: Pick<RecordMeta, 'allowed'>, verb: string): boolean {
  return allowed.actions?.includes(verb) === true || allowed.obstacles?.[verb] !== undefined;
}

export interface Actions<T extends RecordType> {
  /** Those that the server offers for every one of these records. */
  of: (records: readonly RecordOf<T>[]) => (RowAction & { verb: Verb<T> })[];
  ask: (verb: Verb<T>, records: readonly RecordOf<T>[], form?: ActionForm) => void;
  element: ReactNode;
}

/** A type's actions, for a screen. One that words or asks more passes a `Dialog` of its own around `ActionDialog`. */
export function useActions<T extends RecordType>(
  api: ActionDialogProps<T>['api'],
  onDone?: () => void,
  Dialog: ComponentType<ActionDialogProps<T>> = PlainDialog,
): Actions<T> {
  const { open, element } = useDialog(Dialog, (done) => done && onDone?.());
  const ask: Actions<T>['ask'] = (verb, records, form) => open({ ...form, api, verb, records });
  return {
    ask,
    element,
    of: (records) =>
      routedActions(api.type)
        .filter(
          ([verb, { single }]) =>
            (!single || records.length === 1) && records.every((record) => offers(record, verb)),
        )
        .map(([verb, action]) => ({
          verb,
          label: action.label,
          danger: isDangerous(api.type, action),
          run: () => ask(verb, records),
        })),
  };
}
