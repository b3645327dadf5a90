import { fieldOf } from '@qmc/contract';
import { FieldItem } from '@qmc/ui';
import type { ComponentProps, ReactNode } from 'react';

export interface TaskFieldProps<Name extends string> {
  name: Name;
  /** The record whose values are carried over. */
  base?: object;
  first?: boolean;
  wide?: boolean;
  extra?: ReactNode;
}

type Props = TaskFieldProps<string> & Pick<ComponentProps<typeof FieldItem>, 'api'>;

/** One cell of a `TaskForm`, or a whole row if `wide`. */
export function TaskField({ api, name, base, first = false, wide, extra }: Props): ReactNode {
  return (
    <div style={{ gridColumn: wide ? '1 / -1' : undefined }}>
      <FieldItem {...{ api, name, base, first, extra }} field={fieldOf(api.type, name)} />
    </div>
  );
}
