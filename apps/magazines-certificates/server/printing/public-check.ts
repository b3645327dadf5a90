import { formatMinute } from '@qmc/contract';
import type { InputOf } from '@qmc/contract';
import { findRecord, getRecord, heldSince } from '@qmc/records/server';
import { HTML, outletRoute, Refusal, refusingInHtml, withAllRights } from '@qmc/server-kit';
import type { Call, Context, Route } from '@qmc/server-kit';
import { certificate, certificateOutlet, scheme } from '../../contract';
import type { Certificate, PublicCertificate } from '../../contract';
import { schemeAsIssued } from '../certificates/as-issued';
import { holderHash } from './check-address';
import { sendCheckPage, sendNotice } from './check-page';
import { SAMPLE_ID } from './plan';
import { statusSince } from './sheet-text';

const UNKNOWN = '没有查到这张证书';

type Asked = InputOf<typeof certificateOutlet.one>;

async function find(context: Context, { id, n, h }: Asked): Promise<Certificate | undefined> {
  const byId = await findRecord(context, certificate, { id });
  if (byId && !byId.deletedAt) return byId;
  const byNumber = n ? await findRecord(context, certificate, { number: n }) : undefined;
  return byNumber && !byNumber.deletedAt && holderHash(byNumber) === h ? byNumber : undefined;
}

async function lookUp(call: Call, asked: Asked): Promise<PublicCertificate> {
  // A revocation, or midnight, must show at once.
  void call.reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  const context = withAllRights(call);
  const record = await find(context, asked);
  const asOf = (await heldSince(context, certificate.name)) ?? null;
  if (!record && asOf)
    throw new Refusal(
      503,
      `目前只能查到 ${formatMinute(asOf)} 之前发出的证书，这不表示证书无效。请向发证机构核实。`,
      {
        en: `Only certificates issued before ${asOf} are known at present`,
      },
    );
  if (!record) throw new Refusal(404, UNKNOWN, { en: 'No such certificate' });
  const rules = schemeAsIssued(await getRecord(context, scheme, record.schemeId), record);
  const next = await findRecord(context, certificate, { predecessorId: record.id });
  return {
    number: record.number,
    status: record.status,
    statusLabel: String(record.labels.status),
    changedOn: statusSince(record),
    holderName: record.holderName,
    scheme: rules.name,
    level: record.level,
    scope: record.scope,
    issuedOn: record.issuedOn,
    expiresOn: record.expiresOn,
    agency: record.agencyName,
    issuer: rules.issuer,
    asOf,
    successor: next && !next.deletedAt ? { id: next.id, number: next.number } : null,
  };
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
  outletRoute(certificateOutlet.one, (asked, call) => lookUp(call, asked)),
  refusingInHtml(outletRoute(certificateOutlet.page, page, { produces: HTML }), refusalPage),
];
