import { MAX_PAGE_SIZE } from '@qmc/contract';
import type { RecordOf } from '@qmc/records/contract';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import { LoadFailed, Nothing, Panel, useParameter, Waiting } from '@qmc/ui';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import { platformApi } from '../../contract';
import type { platform } from '../../contract';
import { WhileOutletOff } from '../sites/while-outlet-off';

export interface ChosenPlatform {
  platform: RecordOf<typeof platform>;
  picker: ReactNode;
}

/** A screen about one platform: the one in the tab's address, or else the user's last choice, or the oldest. */
export function OnPlatform({ children }: { children: (chosen: ChosenPlatform) => ReactNode }): ReactNode {
  const { open } = useTab();
  const key = `qmc.platform.${useSession().user.id}`;
  const [addressed, setAddressed] = useParameter('platform');
  const { data, error, refetch } = useQuery(
    platformApi.selectList,
    { size: MAX_PAGE_SIZE, sort: [{ field: 'createdAt', order: 'asc' }] },
    { quiet: true },
  );
  const all = data?.content ?? [];
  const wanted = addressed ?? localStorage.getItem(key);
  const chosen = all.find(({ id }) => id === wanted) ?? all[0];

  if (!chosen) {
    return (
      <Panel>
        {error && <LoadFailed what="平台" cause={error.msg} onRetry={refetch} />}
        {!error && !data && <Waiting />}
        {data && (
          <Nothing text="还没有平台，请先添加要发布到的网站">
            <Button type="primary" onClick={() => open('/platform')}>
              去添加平台
            </Button>
          </Nothing>
        )}
      </Panel>
    );
  }
  const picker = (
    <Select
      aria-label="平台"
      prefix="平台："
      style={{ width: 260 }}
      showSearch={{ optionFilterProp: 'label' }}
      options={all.map(({ id, name, status }) => ({
        value: id,
        label: status === 'enabled' ? name : `${name}（已停用）`,
      }))}
      value={chosen.id}
      onChange={(id) => {
        localStorage.setItem(key, id);
        setAddressed(id);
      }}
    />
  );
  return (
    <>
      <WhileOutletOff />
      <Panel>{children({ platform: chosen, picker })}</Panel>
    </>
  );
}
