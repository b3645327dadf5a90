import { datedFileName } from '@qmc/contract';
import { filesOf } from '@qmc/records/server';
import { audit, offerAs, readUpload, Refusal, route } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import { certificate, PRINT_WARNINGS_HEADER, printApi, scheme } from '../../contract';
import type { Certificate, PrintWarning, Scheme } from '../../contract';
import { planCertificates, planSample } from './plan';
import type { Plan } from './plan';
import type { Template } from './print-job';
import { runPrintJob } from './run-print-job';
import { certificatesToPrint } from './selection';

const PDF = { produces: 'application/pdf' };

async function templateOf(call: Call, { id, name }: Scheme): Promise<Template> {
  const files = await filesOf(call, scheme, id);
  const read = async (picture: keyof typeof scheme.pictures): Promise<Buffer | undefined> => {
    const upload = files.find((file) => file.picture === picture);
    const content = upload && (await readUpload(call, upload));
    if (upload && !content)
      throw new Refusal(409, `“${name}”的${scheme.pictures[picture]}文件已丢失，请在“认证方案”中重新上传`);
    return content;
  };
  return { name, background: await read('background'), seal: await read('seal') };
}

async function makePdf(
  call: Call,
  { sheets, schemes, warnings }: Plan,
  title: string,
  leaveGaps = false,
): Promise<Buffer> {
  const missing = warnings.find(({ code }) => code === 'missing-characters');
  if (missing && !leaveGaps) throw new Refusal(422, `${missing.message}同意留空请传 leaveGaps: true。`);
  return runPrintJob(call, async () => {
    const templates = new Map<string, Template>();
    for (const each of schemes) templates.set(each.id, await templateOf(call, each));
    return { title, sheets, templates };
  });
}

function sendPdf({ reply }: Call, { warnings }: Plan, title: string, pdf: Buffer): Buffer {
  offerAs(reply, datedFileName(title, 'pdf'), 'attachment');
  if (warnings.length > 0)
    void reply.header(PRINT_WARNINGS_HEADER, warnings.map(({ code }) => code).join(','));
  return pdf;
}

function logPrinting(call: Call, records: readonly Certificate[]): Promise<string> {
  const numbers = records.map(({ number }) => number).join('、');
  const entry =
    records.length === 1
      ? { recordId: records[0]?.id, summary: `打印证书“${numbers}”` }
      : {
          summary: `打印 ${records.length} 张证书：${numbers}`,
          // A summary is cut short.
          changes: [
            { field: 'number', label: certificate.fields.number.label, before: null, after: numbers },
          ],
        };
  return call.write((context) => audit(context, { ...entry, action: 'print', resource: certificate.name }));
}

function findingsOf({ sheets, warnings }: Plan): { count: number; warnings: PrintWarning[] } {
  return { count: sheets.length, warnings };
}

export const printRoutes: Route[] = [
  route(printApi.check, async (selection, call) =>
    findingsOf(await planCertificates(call, await certificatesToPrint(call, selection))),
  ),
  route(
    printApi.print,
    async ({ leaveGaps, ...selection }, call) => {
      const records = await certificatesToPrint(call, selection);
      const plan = await planCertificates(call, records);
      const pdf = await makePdf(call, plan, '证书', leaveGaps);
      await logPrinting(call, records);
      return sendPdf(call, plan, '证书', pdf);
    },
    PDF,
  ),
  route(printApi.checkSample, async ({ id }, call) => findingsOf(await planSample(call, id))),
  route(
    printApi.printSample,
    async ({ id, leaveGaps }, call) => {
      const plan = await planSample(call, id);
      return sendPdf(call, plan, '证书样张', await makePdf(call, plan, '证书样张', leaveGaps));
    },
    PDF,
  ),
];
