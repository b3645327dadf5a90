import { OPEN_PARAMETER, permissionOf } from '@qmc/records/contract';
import { useRecordDialog } from '@qmc/records/web';
import { useAction, useFeedback, useQuery, useSession } from '@qmc/shared/host';
import { ChoiceButton, DraftOffers, LoadFailed, Muted, Panel, useParameter, Waiting } from '@qmc/ui';
import { Button, Flex } from 'antd';
import type { ReactNode } from 'react';
import { role, roleApi, selectRoleGrants } from '../../contract';
import { ExportButton } from '../export-button';
import { RoleDetail } from './role-detail';
import { GRANTS_DRAFT, useGrantEdits } from './use-grant-edits';
import type { KeptGrants } from './use-grant-edits';

export default function Roles(): ReactNode {
  const { can } = useSession();
  const { confirm } = useFeedback();
  const { data, error, refetch } = useQuery(selectRoleGrants, {});
  const [chosenId, setChosenId] = useParameter(OPEN_PARAMETER);
  const chosen = data?.roles.find(({ record }) => record.id === chosenId) ?? data?.roles[0];
  const edits = useGrantEdits(chosen);
  const choose = useAction(async (id: string) => {
    const question = {
      title: `放弃对“${String(chosen?.record.name)}”权限的修改？`,
      okText: '放弃',
      cancelText: '继续修改',
      danger: true,
    };
    if (id === chosen?.record.id || (edits.count > 0 && !(await confirm(question)))) return;
    edits.discard();
    setChosenId(id);
  });
  const dialog = useRecordDialog(roleApi, [{ fields: Object.keys(role.fields) }], ({ id }) => choose(id));

  if (!data)
    return (
      <Panel>{error ? <LoadFailed what="角色" cause={error.msg} onRetry={refetch} /> : <Waiting />}</Panel>
    );
  return (
    <>
      {dialog.element}
      {edits.count === 0 && (
        <DraftOffers<KeptGrants>
          form={GRANTS_DRAFT}
          onResume={({ value }, drop) => {
            setChosenId(value.roleId);
            edits.resume(value);
            drop();
          }}
        />
      )}
      <Flex gap={12} wrap align="flex-start">
        <Panel style={{ flex: '1 1 230px' }}>
          <Flex gap={8} style={{ marginBottom: 12 }}>
            {can(permissionOf(role, 'add')) && (
              <Button onClick={() => dialog.add({ scope: 'unit-and-below', secondFactor: 'optional' })}>
                新增角色
              </Button>
            )}
            <ExportButton api={roleApi} />
          </Flex>
          <Flex vertical gap={2} role="group" aria-label="角色">
            {data.roles.map(({ record: { id, name }, permissions }) => (
              <ChoiceButton key={id} chosen={id === chosen?.record.id} onClick={() => choose(id)}>
                <span>{name}</span>
                <span style={{ flex: 'none' }}>
                  <Muted>{permissions.length} 项</Muted>
                </span>
              </ChoiceButton>
            ))}
          </Flex>
        </Panel>
        <Panel style={{ flex: '999 1 560px' }}>
          {chosen && (
            <RoleDetail {...data} chosen={chosen} edits={edits} onEdit={() => dialog.edit(chosen.record)} />
          )}
        </Panel>
      </Flex>
    </>
  );
}
