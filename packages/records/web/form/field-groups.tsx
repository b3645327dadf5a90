import type { Field } from '@qmc/contract';
import type { ReactNode } from 'react';
import { fieldOf } from '../../contract';
import type { RecordType } from '../../contract';
import type { FormGroup } from './form-types';

const LONG_TEXT = 200;
const LEGEND = {
  border: 0,
  margin: '0 0 4px',
  padding: 0,
  font: 'inherit',
  fontWeight: 600,
  color: 'inherit',
};

/** A quarter of the row, or half for long text; all of it where the row is under 700 px. */
function widthOf(field: Field): string {
  const long =
    field.type === 'reference' ||
    ((field.type === 'text' || field.type === 'name') && field.max >= LONG_TEXT);
  return `clamp(${long ? 50 : 25}%, (700px - 100%) * 999, 100%)`;
}

interface Props {
  type: RecordType;
  groups: readonly FormGroup[];
  render: (name: string, field: Field) => ReactNode;
}

export function FieldGroups({ type, groups, render }: Props): ReactNode {
  return groups.map(({ title, fields }) => (
    <fieldset key={title ?? ''} style={{ border: 0, margin: 0, padding: 0, minWidth: 0 }}>
      {title && <legend style={LEGEND}>{title}</legend>}
      <div style={{ display: 'flex', flexWrap: 'wrap', margin: '0 -8px' }}>
        {fields.map((name) => {
          const field = fieldOf(type, name);
          return (
            <div key={name} style={{ width: widthOf(field), padding: '0 8px' }}>
              {render(name, field)}
            </div>
          );
        })}
      </div>
    </fieldset>
  ));
}
