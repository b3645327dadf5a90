import { OPEN_PARAMETER, permissionOf } from '@qmc/records/contract';
import { useQuery, useSession, useTab } from '@qmc/shared/host';
import {
  Callout,
  DataTable,
  LinkButton,
  LoadFailed,
  Muted,
  optionsOf,
  Panel,
  SearchBox,
  Toned,
  useParameter,
} from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Flex, Radio } from 'antd';
import type { ReactNode } from 'react';
import { explainRights, role, ROLES_PATH, selectPermissions, USER_PARAMETER } from '../../contract';
import type { PermissionInfo } from '../../contract';
import { UserPicker } from './user-picker';

type Row = PermissionInfo & { page: string; holders: { id: string; name: string }[] };

const SHOWN = optionsOf({ all: '全部', allowed: '可以', refused: '不可以' });

function Holders({ holders }: Row): ReactNode {
  const { open } = useTab();
  if (!useSession().can(permissionOf(role, 'view'))) return holders.map(({ name }) => name).join('、');
  return (
    <Flex gap="0 12px" wrap>
      {holders.map(({ id, name }) => (
        <LinkButton key={id} onClick={() => open(`${ROLES_PATH}?${OPEN_PARAMETER}=${id}`)}>
          {name}
        </LinkButton>
      ))}
    </Flex>
  );
}

export default function Rights(): ReactNode {
  const [keyword = '', setKeyword] = useParameter('keyword');
  const [accountId, setAccountId] = useParameter(USER_PARAMETER);
  const [shown = 'all', setShown] = useParameter('show');
  const query = useQuery(selectPermissions, {});
  const { data } = query;
  const asked = useQuery(explainRights, { accountId: accountId ?? '' }, { skip: !accountId, quiet: true });
  const explained = accountId && asked.current ? asked.data : undefined;

  const words = keyword.toLowerCase().split(/\s+/);
  const rows = (data?.groups ?? [])
    .flatMap(({ name: page, permissions }) =>
      permissions.map((each): Row => ({
        ...each,
        page,
        holders: data?.roles.filter((holder) => holder.permissions.includes(each.code)) ?? [],
      })),
    )
    .filter(({ page, label, code, holders }) => {
      const text = [page, label, code, ...holders.map(({ name }) => name)].join(' ').toLowerCase();
      return words.every((word) => text.includes(word));
    })
    .filter(
      ({ code }) =>
        !explained || shown === 'all' || explained.verdicts[code]?.allowed === (shown === 'allowed'),
    );

  const columns: Column<Row>[] = [
    {
      title: '页面',
      dataIndex: 'page',
      width: 130,
      onCell: ({ page }, index = 0) => ({
        rowSpan: rows[index - 1]?.page === page ? 0 : rows.filter((row) => row.page === page).length,
        style: { verticalAlign: 'top' },
      }),
    },
    { title: '权限', dataIndex: 'label', width: 190, part: 'title' },
    {
      title: '编码',
      width: 220,
      hidden: Boolean(explained),
      cell: ({ code }) => <Muted>{code}</Muted>,
    },
    {
      title: '该用户',
      hidden: !explained,
      cell: ({ code }) => {
        const { allowed, reason } = explained?.verdicts[code] ?? {};
        return (
          <>
            <span style={{ display: 'inline-block', width: 68 }}>
              <Toned tone={allowed ? 'success' : 'default'}>{allowed ? '可以' : '不可以'}</Toned>
            </span>
            <Muted>{reason}</Muted>
          </>
        );
      },
    },
    {
      title: '拥有它的角色',
      width: explained ? 310 : undefined,
      cell: (row) => <Holders {...row} />,
    },
  ];

  return (
    <Panel>
      <Flex gap={8} wrap align="center" style={{ marginBottom: 12 }}>
        <SearchBox keyword={keyword} hint="权限、页面或角色" onSearch={setKeyword} />
        <UserPicker value={accountId} label={explained?.user} onChange={setAccountId} />
        {explained && (
          <>
            <Radio.Group
              optionType="button"
              options={SHOWN}
              value={shown}
              onChange={({ target }) => setShown(target.value as string)}
            />
            <Muted>{explained.summary}</Muted>
          </>
        )}
      </Flex>
      {accountId && asked.error && (
        <LoadFailed what="用户的权限" cause={asked.error.msg} onRetry={asked.refetch} />
      )}
      {explained?.obstacles.map((text) => (
        <Callout key={text} type="warning">
          {text}
        </Callout>
      ))}
      <DataTable
        query={query}
        what="权限"
        empty="没有符合条件的权限"
        rowKey="code"
        columns={columns}
        rows={rows}
        rowHoverable={false}
      />
    </Panel>
  );
}
