import { valueOf } from '@qmc/contract';
import { Button, theme } from 'antd';
import type { ReactNode } from 'react';
import { FieldLabels, FieldText } from '../page/field-text';
import { FieldGroups } from './field-groups';
import type { RecordFormProps } from './form-types';
import { RecordModal } from './record-modal';

/** Every field of a record, for someone who may not change it. */
export function RecordView({ api: { type }, groups, record, onClose }: RecordFormProps): ReactNode {
  const { token } = theme.useToken();
  return (
    <RecordModal
      groups={groups}
      title={`查看${type.label}`}
      onCancel={onClose}
      footer={<Button onClick={onClose}>关闭</Button>}
    >
      <FieldLabels fields={Object.values(type.fields)}>
        <FieldGroups
          type={type}
          groups={groups}
          render={(name, field) => (
            <dl style={{ margin: '0 0 12px' }}>
              <dt style={{ color: token.colorTextDescription }}>{field.label}</dt>
              <dd style={{ margin: 0, whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
                <FieldText field={field} value={valueOf(record ?? {}, name)} />
              </dd>
            </dl>
          )}
        />
      </FieldLabels>
    </RecordModal>
  );
}
