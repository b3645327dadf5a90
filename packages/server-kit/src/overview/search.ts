import { OPEN_PARAMETER, permissionOf, titleOf, valueOf, writeListAddress } from '@qmc/contract';
import type { SearchGroup } from '@qmc/contract';
import type { Context } from '../context';
import { listRecords } from '../records/read-records';
import type { ListPage } from './tiles';

const HITS_SHOWN = 5;

/** A part of the console-wide search, asked only for the holders of one permission. */
export interface SearchSource {
  permission: string;
  find(context: Context, keyword: string): Promise<SearchGroup>;
}

/** Searches as the list itself does, data scope included. `detail` names the field that tells hits apart. */
export function recordSearch({ type, path }: ListPage, detail: string): SearchSource {
  return {
    permission: permissionOf(type, 'view'),
    async find(context, keyword) {
      const { content, totalElements } = await listRecords(context, type, { keyword, size: HITS_SHOWN });
      const hits = content.map((record) => ({
        title: titleOf(type, record),
        detail: valueOf(record, detail)?.toString() ?? null,
        address: path + writeListAddress({ keyword }, { [OPEN_PARAMETER]: record.id }),
      }));
      return { label: type.label, count: totalElements, address: path + writeListAddress({ keyword }), hits };
    },
  };
}
