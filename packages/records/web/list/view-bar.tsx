import { useQuery, useSession } from '@qmc/shared/host';
import { Muted } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { permissionOf, readListAddress, writeListAddress } from '../../contract';
import type { ListState, RecordApi, RecordType, SavedView } from '../../contract';
import type { RecordList } from '../list-state/use-record-list';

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
  const filtered = writeListAddress({ filters: list.state.filters });
  const isSaved = saved.some(({ search }) => search === here);
  // A screen's own view narrows the list as one more filter does, so the month or the keyword stays.
  const tabs = ready.map(({ name, search }) => {
    const { filters, sort } = readListAddress(type, search);
    const isOn = writeListAddress({ filters: { ...list.state.filters, ...filters } }) === filtered;
    return { name, filters, sort, isOn: isOn && !bin };
  });
  const on = tabs.filter(({ isOn }) => isOn).flatMap(({ filters }) => Object.keys(filters));
  const others = Object.fromEntries(
    Object.entries(list.state.filters).filter(([name]) => !on.includes(name)),
  );
  const whole = (search: string): ListState => readListAddress(type, search);

  const view = (name: string, active: boolean, change: Partial<ListState>): ReactNode => (
    <Button
      key={name}
      color="default"
      variant={active ? 'filled' : 'text'}
      aria-pressed={active}
      style={active ? { fontWeight: 600 } : undefined}
      onClick={() => list.change(change)}
    >
      {name}
    </Button>
  );
  return (
    <Flex gap={4} wrap align="center" role="group" aria-label="视图" style={{ marginBottom: 8 }}>
      {view(
        '全部',
        !bin && !list.narrowed && !isSaved,
        on.length > 0 && !isSaved ? { filters: others } : whole(''),
      )}
      {tabs.map(({ name, filters, sort, isOn }) =>
        view(name, isOn, { filters: { ...others, ...filters }, bin: false, ...(sort[0] && { sort }) }),
      )}
      {saved.map(({ name, search }) => view(name, search === here, whole(search)))}
      {can(permissionOf(type, 'delete')) && view('回收站', bin, whole('?bin=1'))}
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
