import {
  addRecord,
  changeRecord,
  findRecord,
  getRecord,
  lockGuard,
  recordRoutes,
  restoreRecords,
} from '@qmc/records/server';
import { route, writeRoute } from '@qmc/server-kit';
import type { Context, Route, WriteContext } from '@qmc/server-kit';
import { friendLink, linkPlacement, linkPlacementApi as api } from '../../contract';
import type { PlacedLink } from '../../contract';
import { moveRoute } from './ordering';
import { mediaTables } from './tables';

async function linkName(context: Context, linkId: string | undefined): Promise<string> {
  return (await getRecord(context, friendLink, linkId ?? '')).name;
}

/** A link that was taken off this platform comes back without the dates that it had there. */
export async function placeLinks(
  context: WriteContext,
  { platformId, linkIds }: { platformId: string; linkIds: string[] },
): Promise<{ count: number }> {
  await lockGuard(context, linkPlacement);
  let count = 0;
  for (const linkId of linkIds) {
    const known = await findRecord(context, linkPlacement, { platformId, linkId });
    if (known && !known.deletedAt) continue;
    if (known) {
      await restoreRecords(context, linkPlacement, [known.id]);
      const { id, version } = await getRecord(context, linkPlacement, known.id);
      await changeRecord(context, linkPlacement, { id, version, startsOn: null, endsOn: null }, '重新添加');
    } else
      await addRecord(context, linkPlacement, { platformId, linkId, name: await linkName(context, linkId) });
    count += 1;
  }
  return { count };
}

function placedLinks(context: Context, platformId: string): Promise<PlacedLink[]> {
  return mediaTables(context)
    .selectFrom('linkPlacement')
    .innerJoin('friendLink', 'friendLink.id', 'linkId')
    .leftJoin('upload', (join) =>
      join.onRef('recordId', '=', 'linkId').on('resource', '=', friendLink.name).on('picture', '=', 'logo'),
    )
    .select(['friendLink.id', 'url', 'category', 'status', 'upload.name as logoId'])
    .where('platformId', '=', platformId)
    .where('friendLink.deletedAt', 'is', null)
    .execute();
}

export const placementRoutes: Route[] = [
  ...recordRoutes(api, [
    writeRoute(api.add, async (context, values) =>
      addRecord(context, linkPlacement, { ...values, name: await linkName(context, values.linkId) }),
    ),
  ]),
  writeRoute(api.place, placeLinks),
  route(api.selectLinks, ({ platformId }, call) => placedLinks(call, platformId)),
  moveRoute(api),
];
