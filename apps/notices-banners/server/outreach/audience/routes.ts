import { fieldOf, permissionOf } from '@qmc/records/contract';
import { contactSources, countRecords, readContacts, recordTypeOf, selectOptions } from '@qmc/records/server';
import { route } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import { CANDIDATES_A_PAGE, MAX_LIST_BYTES } from '../../../contract';
import type { AudienceApi } from '../../../contract';
import type { Channel } from '../channel';
import { sourceOf } from './gather';
import { keepList } from './kept-lists';
import { shownAddress } from './shown-address';

export function audienceRoutes(channel: Channel, api: AudienceApi): Route[] {
  return [
    route(api.selectSources, (_input, call) =>
      Promise.resolve(
        contactSources(call).map(({ type, groups }) => ({
          name: type.name,
          label: type.label,
          groups: Object.entries(groups).flatMap(([field, initial]) => {
            const described = fieldOf(type, field);
            // Its options could not be listed.
            const target = described.type === 'reference' && recordTypeOf(call.catalog, described.to);
            if (target && !call.actor.grants.has(permissionOf(target, 'view'))) return [];
            return [{ field, label: described.label, initial: [...initial] }];
          }),
        })),
      ),
    ),
    route(api.selectGroupOptions, ({ source, ...query }, call) =>
      selectOptions(call, sourceOf(call, { source, filters: { [query.field]: [] } }).type, {
        ...query,
        withDisabled: true,
      }),
    ),
    route(api.selectCandidates, async ({ page = 0, ...search }, call) => {
      const source = sourceOf(call, search);
      const window = { limit: CANDIDATES_A_PAGE, offset: page * CANDIDATES_A_PAGE };
      const contacts = await readContacts(call, source, search, {
        ...window,
        role: 'main',
        by: channel.field,
      });
      return {
        content: contacts.map(({ id, name, person, [channel.field]: address }) => ({
          id,
          name,
          person: source.person ? person : null,
          address: address && shownAddress(channel, address),
        })),
        totalElements: await countRecords(call, source.type, search),
      };
    }),
    route(api.uploadList, ({ file }, call) => keepList(call, channel, file), {
      body: { maxBytes: MAX_LIST_BYTES, multipart: true },
    }),
  ];
}
