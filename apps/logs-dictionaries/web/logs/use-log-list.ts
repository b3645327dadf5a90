import type { ListQuery, Page } from '@qmc/contract';
import type { ListApi, RecordCall, RecordType } from '@qmc/records/contract';
import { useRecordList } from '@qmc/records/web';
import type { RecordList } from '@qmc/records/web';

export type LogList<Row> = Omit<RecordList<RecordType>, 'data'> & { data: Page<Row> | undefined };

// With such a field the kit keeps a keyword that may be a personal number out of the tab's address.
const QUOTED_NUMBER = { type: 'documentNumber', kind: '', label: '', sensitive: true } as const;

/** The record kit's list, which never looks into its rows, and so serves a log's entries as well. */
export function useLogList<Row>(type: RecordType, operation: RecordCall<ListQuery, Page<Row>>): LogList<Row> {
  const selectList = operation as ListApi<RecordType>['selectList'];
  const searched = { ...type, fields: { ...type.fields, quoted: QUOTED_NUMBER } };
  return useRecordList<RecordType>({ type: searched, selectList, selectDeleted: selectList }) as LogList<Row>;
}
