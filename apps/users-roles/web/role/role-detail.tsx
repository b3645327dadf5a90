import { ADMINISTRATOR_ROLE } from '@qmc/contract';
import { HistoryDialog, useRecordDelete } from '@qmc/records/web';
import { useSession } from '@qmc/shared/host';
import { Callout, Legible, Muted, STICKY_FOOT } from '@qmc/ui';
import { Button, Dropdown, Flex, theme } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { roleApi } from '../../contract';
import type { PermissionGroup, RoleGrants } from '../../contract';
import { UsersLink } from '../account/users-link';
import { PermissionMatrix } from './permission-matrix';
import type { GrantEdits } from './use-grant-edits';

interface Props {
  groups: readonly PermissionGroup[];
  roles: readonly RoleGrants[];
  unscoped: readonly { permission: string; label: string }[];
  chosen: RoleGrants;
  edits: GrantEdits;
  onEdit: () => void;
}

export function RoleDetail({ groups, roles, unscoped, chosen, edits, onEdit }: Props): ReactNode {
  const { token } = theme.useToken();
  const { can } = useSession();
  const { remove } = useRecordDelete(roleApi);
  const [showsHistory, showHistory] = useState(false);
  const { record, users } = chosen;
  const { id, name, labels, allowed } = record;
  const editable = allowed.update && id !== ADMINISTRATOR_ROLE;
  const models = roles
    .filter((other) => other !== chosen && other.permissions.length > 0)
    .map((other) => ({
      key: other.record.id,
      label: other.record.name,
      onClick: () => edits.set(other.permissions.filter(can), true),
    }));
  const readWhole = unscoped.filter(({ permission }) => edits.holds(permission)).map(({ label }) => label);

  return (
    <>
      {showsHistory && <HistoryDialog api={roleApi} record={record} onClose={() => showHistory(false)} />}
      <Flex gap={8} wrap align="center">
        <div style={{ flex: '1 1 200px', overflowWrap: 'anywhere' }}>
          <h2 style={{ display: 'inline', margin: '0 12px 0 0', fontSize: token.fontSizeLG }}>{name}</h2>
          <Muted>{record.remark}</Muted>
        </div>
        <Button onClick={() => showHistory(true)}>变更历史</Button>
        {allowed.update && <Button onClick={onEdit}>编辑角色</Button>}
        {allowed.delete && (
          <Button danger onClick={() => remove(record)}>
            删除角色
          </Button>
        )}
      </Flex>
      <Flex gap="4px 24px" wrap style={{ margin: '8px 0 12px' }}>
        <span>
          <Muted>数据范围：</Muted>
          {labels.unitIds ?? labels.scope}
        </span>
        <span>
          <Muted>两步验证：</Muted>
          {labels.secondFactor ?? '自愿开启'}
        </span>
        <UsersLink count={users} filters={{ roleIds: id }} />
      </Flex>
      {record.scope !== 'all' && readWhole.length > 0 && (
        <Callout type="info">{`以下内容全协会共用，数据范围只限制修改，不限制查看和导出：${readWhole.join('、')}`}</Callout>
      )}
      <Legible when={!editable}>
        <PermissionMatrix groups={groups} edits={edits} editable={editable} />
      </Legible>
      {editable && (
        <Flex gap={8} wrap align="center" style={STICKY_FOOT}>
          <Dropdown
            autoFocus
            trigger={['click']}
            placement="topLeft"
            menu={{ items: models, style: { maxHeight: 360, overflowY: 'auto' } }}
          >
            <Button type="link" style={{ marginInlineEnd: 'auto', padding: 0 }}>
              加入另一角色的权限
            </Button>
          </Dropdown>
          <span role="status">{edits.count > 0 && `${edits.count} 项改动未保存`}</span>
          {edits.count > 0 && <Button onClick={edits.discard}>还原</Button>}
          <Button type="primary" disabled={edits.count === 0} loading={edits.busy} onClick={edits.save}>
            保存权限
          </Button>
        </Flex>
      )}
    </>
  );
}
