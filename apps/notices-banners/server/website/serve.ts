import { Readable } from 'node:stream';
import type { InputOf } from '@qmc/contract';
import { admitPreview, asVisitor, refuseInHtml } from '@qmc/outlet';
import { Refusal } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import type { websiteOutlet } from '../../contract';
import { enabledPlatform } from '../sites/site-route';
import { fileAt } from './files';
import { FOR_MACHINES } from './for-machines';
import { visitOf } from './navigation';
import { behindTheFirst, handOut, keptPage, readyPage } from './page-cache';
import type { Drawn, ReadyPage } from './page-cache';
import { drawClosed, drawVisit } from './pages';
import { inSize } from './pictures/resize';

type Asked = InputOf<typeof websiteOutlet.page>;

async function answer(call: Call, asked: Asked, isPreview: boolean): Promise<Readable | ReadyPage> {
  const site = await enabledPlatform(call, asked.platform);
  if (site.siteStatus !== 'open' && !isPreview) throw new Refusal(404, '网站没有开放');
  const file = fileAt(call, site.code, asked.path);
  if (file) return file;
  const draw = async (): Promise<Drawn> => {
    const visit = await visitOf(call, site, asked);
    return FOR_MACHINES.get(asked.path)?.(visit) ?? drawVisit(visit, isPreview);
  };
  // Another visitor may have had it drawn while this one waited.
  return keptPage(call.request.raw) ?? readyPage(call, draw, isPreview);
}

/** The body of the reply to any address of a site. */
export async function serveSite(call: Call, asked: Asked, isPreview = false): Promise<unknown> {
  if (isPreview) admitPreview(call);
  try {
    const found = await behindTheFirst(call.request.raw, () =>
      asVisitor(call, () => answer(call, asked, isPreview)),
    );
    if (found instanceof Readable) return await (asked.size ? inSize(call, found, asked.size) : found);
    const { headers, body } = handOut(found, call.request.raw);
    void call.reply.headers(headers);
    return body;
  } catch (error) {
    return refuseInHtml(call, error, drawClosed);
  }
}
