import type { CellKind } from '../cells/reading';
import type { Cell } from '../table';

export interface OutputColumn {
  header: string;
  kind: CellKind;
  /** In characters, as Excel measures it. */
  width?: number | undefined;
  /** Shown when a cell of the column is selected. */
  hint?: string | undefined;
  choices?: readonly string[] | undefined;
}

type Batch = readonly (readonly Cell[])[];

export interface OutputTable {
  name: string;
  columns: readonly OutputColumn[];
  rows: AsyncIterable<Batch> | Iterable<Batch>;
  /** Further sheets, which a CSV has no place for. Their names must differ. */
  more?: readonly OutputTable[] | undefined;
  /** The rows of a last sheet. A CSV has no place for them. */
  notes?: readonly (readonly string[])[] | undefined;
}
