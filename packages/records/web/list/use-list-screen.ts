import { useParameter } from '@qmc/ui';
import { useState } from 'react';
import { OPEN_PARAMETER } from '../../contract';
import type { ListState, RecordApi, RecordOf, RecordType } from '../../contract';
import { useRecordList } from '../list-state/use-record-list';
import type { RecordList } from '../list-state/use-record-list';
import { useSelection } from '../list-state/use-selection';
import type { Selection } from '../list-state/use-selection';
import type { Tool } from '../tools/list-tool';

export interface ListScreen<T extends RecordType> {
  api: RecordApi<T>;
  list: RecordList<T>;
  selection: Selection<RecordOf<T>>;
  /** Unticks every row. */
  clear: () => void;
  /** A new record stands first in the whole list, and a search or a later page would hide it. */
  showAll: () => void;
  /** Shows a record's detail. */
  open: (id: string) => void;
  tool: Tool<RecordOf<T>> | undefined;
  setTool: (tool: Tool<RecordOf<T>> | undefined) => void;
}

/** The state of a `ListFrame`. `fixed` filters always apply, unseen. */
export function useListScreen<T extends RecordType>(
  api: RecordApi<T>,
  fixed?: ListState['filters'],
): ListScreen<T> {
  const list = useRecordList(api, fixed);
  const selection = useSelection(list.current ? list.data?.content : [], list.state.bin);
  const [tool, setTool] = useState<Tool<RecordOf<T>>>();
  const [, open] = useParameter(OPEN_PARAMETER);
  const showAll = (): void => list.change({ keyword: '', filters: {}, sort: [], bin: false });
  return { api, list, selection, clear: () => selection.select([]), showAll, open, tool, setTool };
}
