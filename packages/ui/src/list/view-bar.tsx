import { permissionOf, readListAddress, writeListAddress } from '@qmc/contract';
import type { RecordApi, RecordType, SavedView } from '@qmc/contract';
import { useQuery, useSession } from '@qmc/shared/host';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { Muted } from '../page/field-text';
import type { RecordList } from './use-record-list';

interface Props<T extends RecordType> {
  api: RecordApi<T>;
  list: RecordList<T>;
  /** The screen's own views, before the user's. */
  ready?: readonly SavedView[];
  onTool: (tool: 'views' | 'columns') => void;
}

/** The user's saved views, and the ways into the columns and the recycle bin. */
export function ViewBar<T extends RecordType>({ api, list, ready = [], onTool }: Props<T>): ReactNode {
  const { type } = api;
  const { can } = useSession();
  const { data: saved = [] } = useQuery(api.selectViews, {}, { quiet: true });
  const { bin } = list.state;
  const here = writeListAddress({ ...list.state, page: 0 });
  const views = [...ready, ...saved];
  const isSaved = views.some(({ search }) => search === here);

  const view = (name: string, search: string, active: boolean): ReactNode => (
    <Button
      key={`${name} ${search}`}
      color="default"
      variant={active ? 'filled' : 'text'}
      aria-pressed={active}
      style={active ? { fontWeight: 600 } : undefined}
      onClick={() => list.change(readListAddress(type, search))}
    >
      {name}
    </Button>
  );
  return (
    <Flex gap={4} wrap align="center" role="group" aria-label="视图" style={{ marginBottom: 8 }}>
      {view('全部', '', !bin && !list.narrowed && !isSaved)}
      {views.map(({ name, search }) => view(name, search, search === here))}
      {can(permissionOf(type, 'delete')) && view('回收站', '?bin=1', bin)}
      {bin && <Muted>删除的{type.label}一直保留在这里，可以随时恢复。</Muted>}
      <Flex style={{ marginInlineStart: 'auto' }}>
        <Button type="link" onClick={() => onTool('views')}>
          保存视图
        </Button>
        <Button type="link" onClick={() => onTool('columns')}>
          列设置
        </Button>
      </Flex>
    </Flex>
  );
}
