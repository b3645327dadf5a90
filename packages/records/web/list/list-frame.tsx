import { useSession } from '@qmc/shared/host';
import { Panel, RowActions, useParameter } from '@qmc/ui';
import type { Offer, RowAction } from '@qmc/ui';
import { Button } from 'antd';
import type { ReactNode } from 'react';
import { IMPORT_PARAMETER, permissionOf, titleOf } from '../../contract';
import type { FieldName, RecordOf, RecordRight, RecordType, SavedView } from '../../contract';
import { useRecordDelete } from '../actions/use-record-delete';
import type { ImportableApi } from '../import/list-import';
import { useColumns } from '../list-state/use-columns';
import { batchFields } from '../tools/batch-fields';
import { BatchBar } from './batch-bar';
import { FilterBar } from './filter-bar';
import { ListOverlays } from './list-overlays';
import type { Detail } from './list-overlays';
import { RecordTable } from './record-table';
import type { MoreColumn } from './record-table';
import type { ListScreen } from './use-list-screen';
import { ViewBar } from './view-bar';

export interface ListLayout<T extends RecordType> {
  /** What the keyword finds, as it should read after 搜索. */
  searchHint: string;
  /** Coded fields with a picker in the bar. Every field can be filtered under 更多筛选. */
  filters?: readonly FieldName<T>[];
  /** Those shown until the user chooses others. */
  columns: readonly FieldName<T>[];
  /** Columns that are no field, after those that are. */
  moreColumns?: readonly MoreColumn<RecordOf<T>>[];
  /** The screen's own, before the user's. */
  views?: readonly SavedView[];
  /** Between the views and the table. */
  summary?: ReactNode;
  /** Records without a list of their own, which share this one's permissions and its 导入. */
  otherImports?: readonly ImportableApi[];
}

interface Props<T extends RecordType> extends ListLayout<T> {
  screen: ListScreen<T>;
  /** After those for import and export. */
  buttons?: ReactNode;
  /** The primary button, if the user may add. An empty list points to it, and goes on with `advice`. */
  adding: (RowAction & { advice: string; isMinor?: boolean }) | false;

  /** Takes the place of the table, unless the list is empty or shows the recycle bin. */
  cards?: (rowActions: (record: RecordOf<T>) => ReactNode) => ReactNode;

  /** A row's first word. Without one, it is 查看. */
  mainAction?: (record: RecordOf<T>) => RowAction | false | undefined;
  /** For a row's menu, and for the ticked rows. */
  moreActions: (records: RecordOf<T>[]) => (RowAction | false)[];
  /** How many of the ticked rows keep some actions from being offered. */
  restricted?: number;
  /** Absent where the screen's `open` leads to a page. */
  detail?: Detail<T>;
  /** The screen's own dialogs. */
  children?: ReactNode;
}

/** All that lists share: search, views, columns, export, the recycle bin and the detail. The screen brings its actions. */
export function ListFrame<T extends RecordType>(props: Props<T>): ReactNode {
  const { screen, searchHint, filters = [], mainAction, moreActions, adding } = props;
  const { api, list, selection, clear, open, setTool } = screen;
  const { type } = api;
  const { can } = useSession();
  const may = (action: RecordRight): boolean => can(permissionOf(type, action));
  const { bin } = list.state;
  const columns = useColumns(type, list, props.columns);
  const [, openImport] = useParameter(IMPORT_PARAMETER);
  const { remove, restore } = useRecordDelete(api, clear);

  const deletion = (records: RecordOf<T>[]): RowAction | false =>
    records.every(({ allowed }) => allowed.delete) &&
    (bin
      ? { label: '恢复', run: () => restore(...records) }
      : { label: '删除', danger: true, run: () => remove(...records) });
  const offerOf = (record: RecordOf<T>): Offer => ({
    actions: [
      !bin && (mainAction?.(record) || { label: '查看', run: () => open(record.id) }),
      deletion([record]),
    ],
    more: bin ? [] : moreActions([record]),
  });
  const rowActions = (record: RecordOf<T>): ReactNode => (
    <RowActions of={titleOf(type, record)} {...offerOf(record)} />
  );
  const { records } = selection;
  const batchActions = (): RowAction[] =>
    [
      ...(bin ? [] : moreActions(records)),
      !bin &&
        batchFields(type).length > 0 &&
        records.every(({ allowed }) => allowed.update) && {
          label: '批量修改',
          run: () => setTool({ kind: 'edit', records }),
        },
      !bin && may('export') && { label: '导出所选', run: () => setTool({ kind: 'export', records }) },
      deletion(records),
    ].filter((action) => action !== false);

  const nothing = list.narrowed
    ? `没有符合条件的${type.label}，请换个关键词或重置筛选`
    : bin
      ? '回收站是空的'
      : `还没有${type.label}${adding ? `，点击右上角的“${adding.label}”${adding.advice}` : ''}`;

  return (
    <Panel>
      {props.children}
      <FilterBar
        api={api}
        list={list}
        searchHint={searchHint}
        filters={filters}
        onMore={() => setTool({ kind: 'filters' })}
      >
        {api.imports && may('import') && <Button onClick={() => openImport('new')}>导入</Button>}
        {may('export') && !bin && (
          <Button onClick={() => setTool({ kind: 'export', records: [] })}>导出</Button>
        )}
        {props.buttons}
        {adding && (
          <Button type={adding.isMinor ? 'default' : 'primary'} onClick={() => adding.run()}>
            {adding.label}
          </Button>
        )}
      </FilterBar>
      <ViewBar api={api} list={list} ready={props.views} onTool={(kind) => setTool({ kind })} />

      {!bin && props.summary}
      {props.cards && !bin && !list.error && list.data?.totalElements ? (
        props.cards(rowActions)
      ) : (
        <RecordTable
          api={api}
          columns={columns.shown}
          moreColumns={bin ? [] : props.moreColumns}
          onOpen={bin ? undefined : ({ id }) => open(id)}
          list={list}
          selection={selection}
          actions={rowActions}
          empty={nothing}
        />
      )}
      {records.length > 0 && (
        <BatchBar
          count={records.length}
          restricted={props.restricted}
          actions={batchActions()}
          onClear={clear}
        />
      )}
      <ListOverlays
        screen={screen}
        columns={columns}
        detail={props.detail}
        otherImports={props.otherImports}
      />
    </Panel>
  );
}
