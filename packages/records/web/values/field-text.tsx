import { groupYuan } from '@qmc/contract';
import { Coloured, Muted, Toned } from '@qmc/ui';
import type { FactLine } from '@qmc/ui';
import type { ReactNode } from 'react';
import { fieldOf, textOf, valueOf } from '../../contract';
import type { RecordMeta, RecordType } from '../../contract';

interface Props {
  type: RecordType;
  record: object;
  name: string;
}

/** A record's value as people read it. The tooltip holds the whole text, for a cell that cuts it short. */
export function FieldText({ type, record, name }: Props): ReactNode {
  const field = fieldOf(type, name);
  const text = textOf(record, name);
  if (text === null) return <Muted>—</Muted>;
  if (field.type === 'money') return field.unit ? Number(text) : groupYuan(text);
  if (field.type === 'link') {
    return (
      <a href={text} title={text} target="_blank" rel="noopener noreferrer">
        {text}
      </a>
    );
  }
  if (field.type !== 'status') {
    const colour = (record as Partial<RecordMeta>).colours?.[name];
    return <span title={text}>{colour ? <Coloured colour={colour}>{text}</Coloured> : text}</span>;
  }
  return <Toned tone={field.tones[String(valueOf(record, name))] ?? 'default'}>{text}</Toned>;
}

/** Some fields of a record, for `Facts`. */
export function fieldFacts(type: RecordType, record: object, names: readonly string[]): FactLine[] {
  return names.map((name) => [
    fieldOf(type, name).label,
    <FieldText type={type} record={record} name={name} />,
  ]);
}
