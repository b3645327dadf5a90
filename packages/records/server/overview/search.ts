import type { ListQuery } from '@qmc/contract';
import type { SearchSource } from '@qmc/server-kit';
import {
  isSecretKeyword,
  OPEN_PARAMETER,
  permissionOf,
  textOf,
  titleOf,
  writeListAddress,
} from '../../contract';
import { listRecords } from '../reading/read-records';
import type { ListPage } from './tiles';

const HITS_SHOWN = 5;

/** Searches as the list itself does, data scope included. A hit opens in the list, unless it has a page of its own. */
export function recordSearch({
  type,
  path,
  pageOf,
  part,
}: ListPage & {
  /** For a page that lists only some of the type's records. */
  part?: { label: string; filters: ListQuery['filters'] };
}): SearchSource {
  return {
    permission: permissionOf(type, 'view'),
    async find(context, keyword) {
      const { content, totalElements } = await listRecords(context, type, {
        keyword,
        filters: part?.filters,
        size: HITS_SHOWN,
      });
      const listed = { keyword: isSecretKeyword(type, keyword) ? '' : keyword };
      const hits = content.map((record) => ({
        title: titleOf(type, record),
        detail: type.subtitle ? textOf(record, type.subtitle) : null,
        address: pageOf?.(record.id) ?? path + writeListAddress(listed, { [OPEN_PARAMETER]: record.id }),
      }));
      return {
        label: (part ?? type).label,
        count: totalElements,
        address: path + writeListAddress(listed),
        hits,
      };
    },
  };
}
