import { useSession } from '@qmc/shared/host';
import { onDemand, useParameter } from '@qmc/ui';
import type { ReactNode } from 'react';
import { IMPORT_PARAMETER, OPEN_PARAMETER, permissionOf } from '../../contract';
import type { RecordApi, RecordOf, RecordType } from '../../contract';
import type { DetailProps } from '../detail/record-drawer';
import type { ImportableApi } from '../import/list-import';
import type { Columns } from '../list-state/use-columns';
import type { RecordList } from '../list-state/use-record-list';
import type { Tool } from '../tools/list-tool';

const RecordDrawer = onDemand(
  () => import(/* webpackChunkName: 'detail' */ '../detail/record-drawer'),
  'RecordDrawer',
);

const ListImport = onDemand(
  () => import(/* webpackChunkName: 'import' */ '../import/list-import'),
  'ListImport',
);

const ListTool = onDemand(() => import(/* webpackChunkName: 'tools' */ '../tools/list-tool'), 'ListTool');

export type Detail<T extends RecordType> = Pick<
  DetailProps<T>,
  'groups' | 'overview' | 'related' | 'actionsOf'
>;

interface Props<T extends RecordType> {
  api: RecordApi<T>;
  list: RecordList<T>;
  columns: Columns;
  detail: Detail<T> | undefined;
  otherImports?: readonly ImportableApi[];
  tool: Tool<RecordOf<T>> | undefined;
  /** `done` if the tool changed the records that it was given. */
  onToolClosed: (done?: boolean) => void;
}

/** What opens over a list. The code of each is fetched when it is first needed. */
export function ListOverlays<T extends RecordType>({
  api,
  list,
  columns,
  detail,
  otherImports = [],
  tool,
  onToolClosed,
}: Props<T>): ReactNode {
  const { type, imports } = api;
  const { can } = useSession();
  const [openId, setOpenId] = useParameter(OPEN_PARAMETER);
  const [importId, setImportId] = useParameter(IMPORT_PARAMETER);
  return (
    <>
      {openId && detail && (
        <RecordDrawer key={openId} {...detail} api={api} id={openId} onClose={() => setOpenId()} />
      )}
      {importId && imports && can(permissionOf(type, 'import')) && (
        <ListImport
          apis={[api, ...otherImports]}
          filters={list.search.filters}
          address={importId}
          onShow={setImportId}
          onClose={setImportId}
          onWritten={list.refetch}
        />
      )}
      {tool && <ListTool api={api} list={list} columns={columns} tool={tool} onClose={onToolClosed} />}
    </>
  );
}
