import { isCoded } from '@qmc/contract';
import type { FieldValue } from '@qmc/contract';
import { Callout, LinkButton, Muted } from '@qmc/ui';
import { Button } from 'antd';
import { useEffect, useRef } from 'react';
import type { ReactNode } from 'react';
import { fieldOf } from '../../contract';
import { useChosenOptions } from '../options/use-chosen-options';
import { FieldText } from '../values/field-text';
import type { TheirChange } from './edits';
import { optionsApiOf } from './form-types';
import type { FormApi } from './form-types';
import type { Obstacle } from './use-record-save';

const CELL = { padding: '2px 16px 2px 0', textAlign: 'start', verticalAlign: 'top' } as const;

interface Props {
  api: FormApi;
  obstacle: Obstacle;
  /** The stored record, as it is now. */
  base: object;
  /** The values in which the form still differs from it. */
  edits: Record<string, FieldValue>;
  onTake: (name: string, value: FieldValue) => void;
  onGoOn: (id: string) => void;
}

function Label({ api, name, value }: { api: FormApi; name: string; value: string }): ReactNode {
  return useChosenOptions(optionsApiOf(api), name, [value])(value).label;
}

function BothValues({ api, base, changes, edits, onTake }: Props & { changes: TheirChange[] }): ReactNode {
  const rows = changes.map(({ name, theirs }) => {
    const field = fieldOf(api.type, name);
    const mine = edits[name];
    const typed =
      typeof mine === 'string' && isCoded(field) ? <Label api={api} name={name} value={mine} /> : mine;
    return (
      <tr key={name}>
        <th scope="row" style={{ ...CELL, fontWeight: 400, whiteSpace: 'nowrap' }}>
          {field.label}
        </th>
        <td style={CELL}>
          <FieldText type={api.type} record={base} name={name} />
          {field.sensitive && <Muted>（已被改动）</Muted>}
        </td>
        <td style={CELL}>{mine === undefined ? <Muted>沿用现有内容</Muted> : (typed ?? '（清空）')}</td>
        <td style={CELL}>
          {mine !== undefined && (
            <LinkButton aria-label={`${field.label}改用现有内容`} onClick={() => onTake(name, theirs)}>
              改用现有内容
            </LinkButton>
          )}
        </td>
      </tr>
    );
  });
  return (
    <>
      您填写的内容都还在，请核对后再次保存。
      {rows.length > 0 && (
        <table style={{ marginTop: 4, overflowWrap: 'anywhere' }}>
          <thead>
            <tr>
              {['字段', '现有内容', '您填写的（保存后生效）'].map((title) => (
                <th key={title} style={CELL}>
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      )}
    </>
  );
}

export function ObstacleNotice(props: Props): ReactNode {
  const { obstacle, onGoOn } = props;
  const box = useRef<HTMLDivElement>(null);
  useEffect(() => {
    box.current?.scrollIntoView({ block: 'nearest' });
  }, [obstacle]);
  return (
    <div ref={box} style={{ paddingBottom: 12 }}>
      <Callout
        type={obstacle.kind === 'refused' ? 'error' : 'warning'}
        description={obstacle.kind === 'changed' && <BothValues {...props} changes={obstacle.changes} />}
        action={'offer' in obstacle && <Button onClick={() => onGoOn(obstacle.id)}>{obstacle.offer}</Button>}
        flush
      >
        {obstacle.message}
      </Callout>
    </div>
  );
}
