import {
  findRecord,
  getRecord,
  HTML,
  outletRoute,
  Refusal,
  refusingInHtml,
  withAllRights,
} from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { certificate, certificateOutlet, scheme } from '../../contract';
import type { PublicCertificate } from '../../contract';
import { schemeAsIssued } from '../certificates/as-issued';
import { sendCheckPage, sendNotice } from './check-page';
import { SAMPLE_ID } from './plan';
import { statusSince } from './sheet-text';

const UNKNOWN = '没有查到这张证书';

async function lookUp(call: Call, id: string): Promise<PublicCertificate> {
  // A revocation, or midnight, must show at once.
  void call.reply.headers({ 'cache-control': 'no-store', 'x-robots-tag': 'noindex' });
  const context = withAllRights(call);
  const record = await findRecord(context, certificate, { id });
  if (!record || record.deletedAt) throw new Refusal(404, UNKNOWN, { en: 'No such certificate' });
  const rules = schemeAsIssued(await getRecord(context, scheme, record.schemeId), record);
  const next = await findRecord(context, certificate, { predecessorId: id });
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
    successor: next && !next.deletedAt ? { id: next.id, number: next.number } : null,
  };
}

async function page({ id }: { id: string }, call: Call): Promise<string> {
  if (id === SAMPLE_ID) return sendNotice(call, '这是样张', '查验地址可以正常打开。样张不对应任何证书。');
  return sendCheckPage(call, await lookUp(call, id));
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
  outletRoute(certificateOutlet.one, ({ id }, call) => lookUp(call, id)),
  refusingInHtml(outletRoute(certificateOutlet.page, page, { produces: HTML }), refusalPage),
];
