import { formatMinute } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { DataTable, LinkButton, Muted, Toned, useParameter, useWrite } from '@qmc/ui';
import type { Column } from '@qmc/ui';
import { Button } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { listOwnTokens, revokeOwnToken } from '../../contract/api-tokens';
import type { OwnToken } from '../../contract/api-tokens';
import { NewTokenDialog } from './new-token-dialog';

export function ApiTokens(): ReactNode {
  const { write } = useWrite();
  const query = useQuery(listOwnTokens, {}, { quiet: true });
  const { data } = query;
  const [creating, setCreating] = useState(false);
  // /deploy links here with a remote, to make a token for it.
  const [remote, setRemote] = useParameter('remote');
  const close = (): void => {
    setCreating(false);
    if (remote) setRemote();
  };

  const revoke = ({ id, name, expired }: OwnToken): void => {
    const question = { title: `撤销令牌“${name}”？`, content: '用它的脚本会立即失效，不能恢复。' };
    const ask = !expired && { ...question, okText: '撤销', danger: true };
    write(revokeOwnToken, { id }, { ask, done: `已${expired ? '删除' : '撤销'}“${name}”` });
  };
  const labelOf = (code: string): string =>
    data?.permissions.find((each) => each.code === code)?.label ?? `${code}（您已没有此权限）`;

  const columns: Column<OwnToken>[] = [
    { title: '名称', dataIndex: 'name', width: 200, ellipsis: true },
    {
      title: '权限',
      cell: ({ permissions, remote: only }) => (
        <>
          {only && <div>仅限模块 {only}</div>}
          {permissions?.map(labelOf).join('、') ?? '与我的账号相同'}
        </>
      ),
    },
    { title: '创建时间', width: 150, cell: ({ createdAt }) => formatMinute(createdAt) },
    {
      title: '最近使用',
      width: 150,
      cell: ({ usedAt }) => (usedAt ? formatMinute(usedAt) : <Muted>从未使用</Muted>),
    },
    {
      title: '有效期至',
      width: 165,
      cell: ({ expiresAt, expired }) => (
        <Toned tone={expired ? 'error' : 'success'}>{expired ? '已过期' : formatMinute(expiresAt)}</Toned>
      ),
    },
    {
      title: '操作',
      width: 70,
      cell: (token) => (
        <LinkButton danger onClick={() => revoke(token)}>
          {token.expired ? '删除' : '撤销'}
        </LinkButton>
      ),
    },
  ];
  return (
    <section className="surface" aria-label="API 令牌">
      <div className="card-heading">
        <p>脚本可以用令牌以您的名义调用接口。修改密码时，可以选择是否保留令牌。</p>
        <Button type="primary" disabled={!data} onClick={() => setCreating(true)}>
          新建令牌
        </Button>
      </div>
      <DataTable
        query={query}
        what="API 令牌"
        empty="还没有令牌。需要让脚本调用接口时，点“新建令牌”。"
        columns={columns}
        rows={data?.tokens}
      />
      {(creating || remote) && data && (
        <NewTokenDialog held={data.permissions} remotes={data.remotes} remote={remote} onClose={close} />
      )}
    </section>
  );
}
