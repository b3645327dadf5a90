import { route, writeRoute } from '@qmc/server-kit';
import type { Route } from '@qmc/server-kit';
import type { DispatchApi } from '../../../contract';
import type { Channel } from '../channel';
import { cancelDispatch, resumeDispatch } from './commands';
import { dispatchDetail, listDispatches } from './log';
import { listRecipients } from './recipients';

export function dispatchRoutes(channel: Channel, api: DispatchApi): Route[] {
  return [
    route(api.selectList, (search, call) => listDispatches(call, channel, search)),
    route(api.detail, ({ id }, call) => dispatchDetail(call, channel, id)),
    route(api.selectRecipients, (search, call) => listRecipients(call, channel, search)),
    writeRoute(api.cancel, (context, { id }) => cancelDispatch(context, channel, id)),
    route(api.resume, (which, call) => resumeDispatch(call, channel, which)),
  ];
}
