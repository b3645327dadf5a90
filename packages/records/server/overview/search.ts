import { DEFAULT_PAGE_SIZE } from '@qmc/contract';
import type { ListQuery } from '@qmc/contract';
import { countRows } from '@qmc/server-kit';
import type { Context, SearchSource } from '@qmc/server-kit';
import {
  isSecretKeyword,
  OPEN_PARAMETER,
  permissionOf,
  recordVerb,
  textOf,
  titleOf,
  writeListAddress,
} from '../../contract';
import { present } from '../reading/present';
import { inOrder } from '../storage/list-query';
import { Lookups, searchRows } from '../storage/shortcuts';
import { fetchStored } from '../storage/stored-records';
import type { ListPage } from './tiles';

const HITS_SHOWN = 5;
// A search runs at each key, in every list, and a common word would have it read them all to their ends.
const MOST_COUNTED = 1000;

/** By request. */
const lookups = new WeakMap<Context, Lookups>();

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
    list: {
      page: path,
      path: recordVerb(type, 'selectList', 'view', '').path,
      input: { page: 0, size: DEFAULT_PAGE_SIZE, sort: [], keyword: '', filters: part?.filters ?? {} },
    },
    async find(context, keyword) {
      if (!lookups.has(context)) lookups.set(context, new Lookups(context));
      const search = { keyword, filters: part?.filters };
      const { rows } = await searchRows(context, type, search, lookups.get(context));
      const content = await present(
        context,
        type,
        await fetchStored(context, type, inOrder(type, rows).limit(HITS_SHOWN)),
      );
      const counted = rows
        .select('id')
        .limit(MOST_COUNTED + 1)
        .as('counted');
      const count =
        content.length < HITS_SHOWN ? content.length : await countRows(context.db.selectFrom(counted));
      const listed = { keyword: isSecretKeyword(type, keyword) ? '' : keyword };
      const hits = content.map((record) => ({
        title: titleOf(type, record),
        detail: type.subtitle ? textOf(record, type.subtitle) : null,
        address: pageOf?.(record.id) ?? path + writeListAddress(listed, { [OPEN_PARAMETER]: record.id }),
      }));
      return {
        label: (part ?? type).label,
        count: Math.min(count, MOST_COUNTED),
        hasMore: count > MOST_COUNTED,
        address: path + writeListAddress(listed),
        hits,
      };
    },
  };
}
