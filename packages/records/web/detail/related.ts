import type { Sort } from '@qmc/contract';
import type { ReactNode } from 'react';
import type { FieldName, ListApi, RecordApi, RecordMeta, RecordType } from '../../contract';
import type { FormGroup } from '../form/form-types';

interface RelatedOf<T extends RecordType> {
  title: string;
  api: { type: T } & Pick<ListApi<T>, 'selectList'>;
  /** The field by which they refer to the open record. */
  by: FieldName<T>;
  columns: readonly FieldName<T>[];
  /** Without it, the newest record comes first. */
  sort?: Sort[];
  /** The page that lists them, where a click on one opens it. */
  path?: string;
  /** Stands above them. */
  intro?: (owner: RecordMeta) => ReactNode;
  /** Lets them be added, edited and deleted on the spot. */
  editing?: {
    api: RecordApi<T>;
    form: readonly FormGroup<FieldName<T>>[];
    /** False for an open record that takes no more of them, nor changes to them. */
    takesMore?: (owner: RecordMeta) => boolean;
  };
}

export type Related = RelatedOf<RecordType>;

/** An `onDemand` component that hands over the tabs, for those whose contracts would weigh on the list. */
export type LazyTabs = (props: { children: (tabs: readonly Related[]) => ReactNode }) => ReactNode;
export type RelatedTabs = readonly Related[] | LazyTabs;

/** A tab of a detail view, with the records of another type that refer to the open one. */
export function related<T extends RecordType>(list: RelatedOf<T>): Related {
  return list;
}
