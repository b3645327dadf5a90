import { fieldOf } from '@qmc/contract';
import type { FieldValue, RecordType } from '@qmc/contract';
import { Alert, Button } from 'antd';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { FieldLabels, FieldText } from '../page/field-text';
import type { TheirChange } from './edits';
import type { Obstacle } from './use-record-save';

interface Props {
  type: RecordType;
  obstacle: Obstacle;
  /** The fields in which the form still differs from the stored record. */
  edited: readonly string[];
  onTake: (name: string, value: FieldValue) => void;
  onRestore: (id: string) => void;
}

function Changes({
  type,
  changes,
  edited,
  onTake,
}: Omit<Props, 'obstacle' | 'onRestore'> & { changes: TheirChange[] }): ReactNode {
  return (
    <FieldLabels fields={changes.map(({ name }) => fieldOf(type, name))}>
      您填写的内容都还在，请核对后再次保存。
      <ul style={{ margin: 0, paddingInlineStart: 18, overflowWrap: 'anywhere' }}>
        {changes.map(({ name, theirs }) => {
          const field = fieldOf(type, name);
          return (
            <li key={name}>
              {field.label}现为“
              <FieldText field={field} value={theirs} />
              ”，
              {edited.includes(name) ? (
                <>
                  保存后将换成您填写的
                  <Button
                    type="link"
                    aria-label={`${field.label}改用现有内容`}
                    onClick={() => onTake(name, theirs)}
                  >
                    改用现有内容
                  </Button>
                </>
              ) : (
                '已填入表单'
              )}
            </li>
          );
        })}
      </ul>
    </FieldLabels>
  );
}

export function ObstacleNotice({ obstacle, onRestore, ...rest }: Props): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [obstacle]);
  return (
    <div ref={box} style={{ paddingBottom: 12 }}>
      <Alert
        showIcon
        type={obstacle.kind === 'refused' ? 'error' : 'warning'}
        title={obstacle.message}
        description={obstacle.kind === 'changed' && <Changes {...rest} changes={obstacle.changes} />}
        action={
          obstacle.kind === 'deleted' && (
            <Button onClick={() => onRestore(obstacle.id)}>恢复该{rest.type.label}</Button>
          )
        }
      />
    </div>
  );
}
