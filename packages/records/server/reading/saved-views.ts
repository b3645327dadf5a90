import { accountIdOf, Refusal, route, timestamp, writeRoute } from '@qmc/server-kit';
import type { Context, Route } from '@qmc/server-kit';
import { isSecretKeyword, readListAddress, writeListAddress } from '../../contract';
import type { ListApi, RecordType, SavedView } from '../../contract';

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
  const own = (context: Context): { accountId: string; resource: string } => ({
    accountId: accountIdOf(context),
    resource: type.name,
  });
  const viewsOf = (context: Context): Promise<SavedView[]> =>
    context.db
      .selectFrom('savedView')
      .select(['name', 'search'])
      .where((row) => row.and(own(context)))
      .orderBy('createdAt')
      .execute();
  return [
    route(api.selectViews, (_input, call) => viewsOf(call)),

    writeRoute(api.saveView, async (context, view) => {
      const others = (await viewsOf(context)).filter(({ name }) => name !== view.name);
      if (others.length >= MAX_VIEWS) throw new Refusal(409, `最多保存 ${MAX_VIEWS} 个视图，请先删除不用的`);
      const search = cleaned(type, view.search);
      await context.db
        .insertInto('savedView')
        .values({ ...own(context), name: view.name, search, createdAt: timestamp() })
        .onConflict((twin) => twin.columns(['accountId', 'resource', 'name']).doUpdateSet({ search }))
        .execute();
    }),

    writeRoute(api.deleteView, async (context, { name }) => {
      await context.db
        .deleteFrom('savedView')
        .where((row) => row.and({ ...own(context), name }))
        .execute();
    }),
  ];
}
