import { useSession } from '@qmc/shared/host';
import { useState } from 'react';
import type { RecordType } from '../../contract';
import type { RecordList } from './use-record-list';

export interface Columns {
  shown: readonly string[];
  /** An empty choice returns to the screen's own columns. */
  choose: (names: string[]) => void;
}

/** The address names the columns. Without that, the user's last choice in this browser holds. */
export function useColumns<T extends RecordType>(
  type: T,
  list: RecordList<T>,
  usual: readonly string[],
): Columns {
  const key = `qmc.columns.${useSession().user.id}.${type.name}`;
  const [last, setLast] = useState(() =>
    (localStorage.getItem(key) ?? '').split('.').filter((name) => Object.hasOwn(type.fields, name)),
  );
  return {
    shown: [list.state.columns, last].find((names) => names.length > 0) ?? usual,
    choose(columns) {
      setLast(columns);
      list.change({ columns, page: list.state.page });
      localStorage.setItem(key, columns.join('.'));
    },
  };
}
