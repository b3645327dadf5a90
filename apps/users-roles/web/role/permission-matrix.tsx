import { useSession } from '@qmc/shared/host';
import { Checkbox, Flex, theme } from 'antd';
import type { ReactNode } from 'react';
import type { PermissionGroup, PermissionInfo } from '../../contract';
import type { GrantEdits } from './use-grant-edits';

interface Props {
  groups: readonly PermissionGroup[];
  edits: GrantEdits;
  editable: boolean;
}

function PageRow({ group, edits, editable }: Omit<Props, 'groups'> & { group: PermissionGroup }): ReactNode {
  const { token } = theme.useToken();
  const { can } = useSession();
  const { name, permissions } = group;
  const codes = permissions.map(({ code }) => code);
  const held = codes.filter(edits.holds);
  const grantable = codes.filter(can);
  const view = codes.find((code) => code.endsWith(':view'));

  /** An action is of no use without its page. */
  function toggle({ code }: PermissionInfo, ticked: boolean): void {
    if (ticked) edits.set([code, ...(view && can(view) ? [view] : [])], true);
    else edits.set(code === view ? codes : [code], false);
  }

  return (
    <Flex
      role="group"
      aria-label={name}
      gap="4px 8px"
      align="start"
      wrap
      style={{ padding: '7px 8px', borderBottom: `1px solid ${token.colorBorderSecondary}` }}
    >
      <Checkbox
        checked={held.length === codes.length}
        indeterminate={held.length > 0 && held.length < codes.length}
        disabled={!editable || grantable.length === 0}
        onChange={() => edits.set(grantable, !grantable.every(edits.holds))}
        style={{ flex: '0 0 136px' }}
      >
        {name}
      </Checkbox>
      <Flex gap={4} wrap style={{ flex: '1 1 300px' }}>
        {permissions.map((permission) => (
          <Checkbox
            key={permission.code}
            checked={edits.holds(permission.code)}
            disabled={!editable || !can(permission.code)}
            title={can(permission.code) || !editable ? permission.label : '您自己没有这项权限，不能授予'}
            onChange={({ target }) => toggle(permission, target.checked)}
          >
            {permission.action}
          </Checkbox>
        ))}
      </Flex>
    </Flex>
  );
}

/** A row for each page, and a box for each of its actions. */
export function PermissionMatrix({ groups, ...row }: Props): ReactNode {
  const { token } = theme.useToken();
  const heading = {
    margin: 0,
    padding: '6px 8px',
    fontSize: token.fontSize,
    background: token.colorFillAlter,
  };
  return [...new Set(groups.map(({ section }) => section))].map((section) => (
    <section key={section}>
      <h3 style={heading}>{section}</h3>
      {groups
        .filter((group) => group.section === section)
        .map((group) => (
          <PageRow key={group.key} group={group} {...row} />
        ))}
    </section>
  ));
}
