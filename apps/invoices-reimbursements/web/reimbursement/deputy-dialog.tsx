import { today } from '@qmc/contract';
import type { InputOf, OutputOf } from '@qmc/contract';
import { CheckedItem, DateInput, FormDialog, useWrite } from '@qmc/ui';
import { Button, Select } from 'antd';
import type { ReactNode } from 'react';
import type { selectApprover } from '../../contract';
import { ABSENCE_FIELDS, endDeputy, nameDeputy } from '../../contract';

export function DeputyDialog({
  approver: { absence, colleagues },
  onClose,
}: {
  approver: OutputOf<typeof selectApprover>;
  onClose: () => void;
}): ReactNode {
  const { write } = useWrite();
  const end = (): void =>
    write(
      endDeputy,
      {},
      {
        done: () => {
          onClose();
          return '已取消委托';
        },
      },
    );
  return (
    <FormDialog<InputOf<typeof nameDeputy>>
      title="委托审批"
      intro="这些日子里，等您审批的报销单也会交给代理人，您自己仍可审批。审批记录会写明是谁代您审批的。"
      initialValues={{
        deputyId: absence?.isFit ? absence.deputyId : undefined,
        from: absence?.from ?? today(),
        to: absence?.to,
      }}
      aside={
        absence && (
          <Button danger onClick={end}>
            取消委托
          </Button>
        )
      }
      onClose={onClose}
      onSubmit={async (values, call) => {
        await call(nameDeputy, values);
        return '已委托';
      }}
    >
      <CheckedItem
        name="deputyId"
        field={ABSENCE_FIELDS.deputyId}
        extra="只能选有“部门审批人”角色的同事；找不到的，请管理员先为其分配"
      >
        <Select
          showSearch={{ optionFilterProp: 'label' }}
          options={colleagues.map(({ value, label, detail }) => ({
            value,
            label: `${label}（${String(detail)}）`,
          }))}
        />
      </CheckedItem>
      {(['from', 'to'] as const).map((name) => (
        <CheckedItem key={name} name={name} field={ABSENCE_FIELDS[name]}>
          <DateInput />
        </CheckedItem>
      ))}
    </FormDialog>
  );
}
