import type { ReactNode } from 'react';
import type { RecordApi, RecordOf, RecordType } from '../../contract';
import type { Columns } from '../list-state/use-columns';
import type { RecordList } from '../list-state/use-record-list';
import { BatchEditDialog } from './batch-edit-dialog';
import { ColumnsDialog } from './columns-dialog';
import { ExportDialog } from './export-dialog';
import { FiltersDialog } from './filters-dialog';
import { ViewsDialog } from './views-dialog';

/** One of a list's small dialogs. They share a chunk. */
export type Tool<Row> =
  | { kind: 'filters' | 'columns' | 'views' }
  | { kind: 'export' | 'edit'; records: Row[] };

export interface ToolProps<T extends RecordType> {
  api: RecordApi<T>;
  list: RecordList<T>;
  columns: Columns;
  onClose: (done?: boolean) => void;
}

export function ListTool<T extends RecordType>({
  tool,
  ...props
}: ToolProps<T> & { tool: Tool<RecordOf<T>> }): ReactNode {
  switch (tool.kind) {
    case 'filters':
      return <FiltersDialog {...props} />;
    case 'columns':
      return <ColumnsDialog {...props} />;
    case 'views':
      return <ViewsDialog {...props} />;
    case 'export':
      return <ExportDialog {...props} records={tool.records} />;
    case 'edit':
      return <BatchEditDialog {...props} records={tool.records} />;
  }
}
