import type { FieldReading } from '@qmc/contract';
import { registered } from '@qmc/server-kit';
import type { Context, Handle, WriteContext } from '@qmc/server-kit';
import type { RecordType } from '../../contract';
import type { Row } from '../storage/columns';
import type { ImportedFiles } from './imported-files';

/** What a domain has to say about a record that an import would add. */
export interface Findings {
  /** Rejects the row. */
  problem?: { field: string; message: string };
  /** They show in the preview, and stop nothing. */
  warnings?: string[];
}

/** What an import of one type needs beyond its description. Rows here hold its `importFields` too. */
export interface Importer {
  type: RecordType;
  /** By field: reads a text into the one spelling that is stored, so that a row finds its record. */
  spellings?: Record<string, (text: string) => FieldReading>;
  /** What a new record takes where its row says nothing. */
  defaults?(values: Row): Row;
  /** Once for a file. Its function gets each batch of new records in turn. */
  loadCheck?(context: Context, files: ImportedFiles): Promise<(added: readonly Row[]) => Promise<Findings[]>>;
  /** Stores what belongs to new records outside their own table, in their transaction. */
  afterAdd?(context: WriteContext & Handle, added: readonly Row[], files: ImportedFiles): Promise<void>;
  /** Brings other records in line with those that a batch has added or changed, or that undoing it has. */
  afterWrite?(context: WriteContext, ids: readonly string[]): Promise<void>;
  /** Takes back what `afterAdd` did to other records, once these are in the recycle bin. */
  afterUndo?(context: WriteContext, removed: readonly Row[]): Promise<void>;
  /** For an `afterAdd` that is slow: how many rows one transaction takes. It must divide 2,000. */
  batchRows?: number;
}

export function importerOf({ catalog }: Pick<Context, 'catalog'>, type: RecordType): Importer {
  const all = registered(catalog, 'importers');
  return all.find((each) => each.type.name === type.name) ?? { type };
}

declare module '@qmc/server-kit' {
  interface Feature {
    importers?: readonly Importer[];
  }
}
