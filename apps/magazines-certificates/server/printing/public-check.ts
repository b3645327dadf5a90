import type { InputOf } from '@qmc/contract';
import { feedRoute, HTML, outletRoute, refusingInHtml } from '@qmc/outlet';
import { findRecord } from '@qmc/records/server';
import { Refusal, withAllRights } from '@qmc/server-kit';
import type { Call, Context, Route } from '@qmc/server-kit';
import { certificate, certificateOutlet } from '../../contract';
import type { Certificate, PublicCertificate } from '../../contract';
import { holderHash } from './check-address';
import { sendCheckPage, sendNotice } from './check-page';
import { SAMPLE_ID } from './plan';
import { publicCertificates } from './public-certificates';
import { searchCertificates } from './search-certificates';

const UNKNOWN = '没有查到这张证书';

type Asked = InputOf<typeof certificateOutlet.one>;

async function find(context: Context, { id, n, h }: Asked): Promise<Certificate | undefined> {
  const byId = await findRecord(context, certificate, { id });
  if (byId && !byId.deletedAt) return byId;
  const byNumber = n ? await findRecord(context, certificate, { number: n }) : undefined;
  return byNumber && !byNumber.deletedAt && holderHash(byNumber) === h ? byNumber : undefined;
}

/** A revocation, or midnight, must show at once. */
function keepLive({ reply }: Call): void {
  void reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
}

export async function lookUp(call: Call, asked: Asked): Promise<PublicCertificate> {
  keepLive(call);
  const context = withAllRights(call);
  const record = await find(context, asked);
  const [found] = await publicCertificates(context, record ? [record] : []);
  if (!found) throw new Refusal(404, UNKNOWN, { en: 'No such certificate' });
  return found;
}

async function page(asked: Asked, call: Call): Promise<string> {
  if (asked.id === SAMPLE_ID)
    return sendNotice(call, '这是样张', '查验地址可以正常打开。样张不对应任何证书。');
  return sendCheckPage(call, await lookUp(call, asked));
}

function refusalPage(call: Call, { status, message }: Refusal): string {
  if (message === UNKNOWN)
    return sendNotice(call, UNKNOWN, '请重新扫描证书上的二维码。仍然查不到时，请向发证机构核实。');
  // A closed outlet must not cast doubt on a good certificate.
  return sendNotice(
    call,
    '暂时无法查验',
    status === 404 ? '在线查验没有开放，这不表示证书无效。请向发证机构核实。' : message,
  );
}

export const publicRoutes: Route[] = [
  feedRoute(certificateOutlet.search, (query, call) => {
    keepLive(call);
    return searchCertificates(call, query);
  }),
  outletRoute(certificateOutlet.one, (asked, call) => lookUp(call, asked)),
  refusingInHtml(outletRoute(certificateOutlet.page, page, { produces: HTML }), refusalPage),
];
