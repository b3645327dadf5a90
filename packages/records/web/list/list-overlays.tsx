import { useSession } from '@qmc/shared/host';
import { onDemand, useParameter } from '@qmc/ui';
import type { ReactNode } from 'react';
import { IMPORT_PARAMETER, OPEN_PARAMETER, permissionOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { DetailProps } from '../detail/record-drawer';
import type { ImportableApi } from '../import/list-import';
import type { Columns } from '../list-state/use-columns';
import type { ListScreen } from './use-list-screen';

const RecordDrawer = onDemand(
  () => import(/* webpackChunkName: 'detail' */ '../detail/record-drawer'),
  'RecordDrawer',
);

const ListImport = onDemand(() => import('../import/list-import'), 'ListImport');

const ListTool = onDemand(() => import('../tools/list-tool'), 'ListTool');

export type Detail<T extends RecordType> = Pick<
  DetailProps<T>,
  'groups' | 'overview' | 'related' | 'actionsOf' | 'footer'
>;

interface Props<T extends RecordType> {
  screen: ListScreen<T>;
  columns: Columns;
  detail?: Detail<T>;
  otherImports?: readonly ImportableApi[];
}

/** What opens over a list. The code of each is fetched when it is first needed. */
export function ListOverlays<T extends RecordType>({
  screen: { api, list, tool, setTool, clear },
  columns,
  detail,
  otherImports = [],
}: Props<T>): ReactNode {
  const { type, imports } = api;
  const { can } = useSession();
  const [openId, setOpenId] = useParameter(OPEN_PARAMETER);
  const [importId, setImportId] = useParameter(IMPORT_PARAMETER);
  const closeTool = (changedRecords?: boolean): void => {
    setTool(undefined);
    if (changedRecords) clear();
  };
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
      {tool && <ListTool api={api} list={list} columns={columns} tool={tool} onClose={closeTool} />}
    </>
  );
}
