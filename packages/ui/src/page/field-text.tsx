import type { Field, FieldValue } from '@qmc/contract';
import { theme } from 'antd';
import { createContext, use } from 'react';
import type { ReactNode } from 'react';
import { useDictionary } from '../dictionary/use-dictionary';

type Labels = Record<string, (value: string) => string>;

const LabelsContext = createContext<Labels>({});

function OneDictionary({ name, children }: { name: string; children: ReactNode }): ReactNode {
  const { labelOf } = useDictionary(name);
  return <LabelsContext value={{ ...use(LabelsContext), [name]: labelOf }}>{children}</LabelsContext>;
}

/** Loads these fields' dictionaries once for every `FieldText` below, not once for each cell. */
export function FieldLabels({
  fields,
  children,
}: {
  fields: readonly Field[];
  children: ReactNode;
}): ReactNode {
  const names = new Set(fields.flatMap((field) => (field.type === 'dictionary' ? [field.dictionary] : [])));
  return [...names].reduce((inner, name) => <OneDictionary name={name}>{inner}</OneDictionary>, children);
}

/** A stored value as people read it. The tooltip holds the whole text, for a cell that cuts it short. */
export function FieldText({ field, value }: { field: Field; value: FieldValue }): ReactNode {
  const labels = use(LabelsContext);
  const { token } = theme.useToken();
  if (value === null) return <span style={{ color: token.colorTextDescription }}>—</span>;
  const text =
    (field.type === 'dictionary' ? labels[field.dictionary]?.(String(value)) : undefined) ?? String(value);
  return <span title={text}>{text}</span>;
}
