import { accountIdOf, Refusal, route, timestamp } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { isSecretKeyword, readListAddress, writeListAddress } from '../../contract';
import type { ListApi, RecordType } from '../../contract';

const MAX_VIEWS = 30;

/** A view keeps no page, and nothing that may not stand in an address. */
function cleaned(type: RecordType, search: string): string {
  const state = readListAddress(type, search);
  return writeListAddress({
    ...state,
    page: 0,
    keyword: isSecretKeyword(type, state.keyword) ? '' : state.keyword,
  });
}

export function savedViewRoutes<T extends RecordType>(type: T, api: ListApi<T>): Route[] {
  const own = (call: Call): { accountId: string; resource: string } => ({
    accountId: accountIdOf(call),
    resource: type.name,
  });
  return [
    route(api.selectViews, (_input, call) =>
      call.db
        .selectFrom('savedView')
        .select(['name', 'search'])
        .where((row) => row.and(own(call)))
        .orderBy('createdAt')
        .execute(),
    ),
    route(api.saveView, (view, call) =>
      call.write(async ({ db }) => {
        const others = await db
          .selectFrom('savedView')
          .select('name')
          .where((row) => row.and(own(call)))
          .where('name', '!=', view.name)
          .execute();
        if (others.length >= MAX_VIEWS)
          throw new Refusal(409, `最多保存 ${MAX_VIEWS} 个视图，请先删除不用的`);
        const search = cleaned(type, view.search);
        await db
          .insertInto('savedView')
          .values({ ...own(call), name: view.name, search, createdAt: timestamp() })
          .onConflict((twin) => twin.columns(['accountId', 'resource', 'name']).doUpdateSet({ search }))
          .execute();
        return null;
      }),
    ),
    route(api.deleteView, ({ name }, call) =>
      call.write(async ({ db }) => {
        await db
          .deleteFrom('savedView')
          .where((row) => row.and({ ...own(call), name }))
          .execute();
        return null;
      }),
    ),
  ];
}
