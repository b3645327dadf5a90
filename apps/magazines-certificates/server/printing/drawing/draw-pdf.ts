import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { readFont } from '../font';
import type { PrintJob, Sheet, SheetText } from '../print-job';
import { artworkOf, drawBackground, drawSeal } from './artwork';
import type { Artwork } from './artwork';
import { COLUMN, drawBody } from './body';
import { borderOf } from './border';
import { CRIMSON, GOLD, GREY, PAGE } from './page';
import type { Pdf } from './page';
import { drawQrCode } from './qr-code';
import { Typesetter } from './typesetter';

const MIDDLE = PAGE.width / 2;
const SIGNATURE = { x: 350, width: 170 };
const QR_CODE = { x: 76, y: 650, size: 100 };
/** 42 mm, an official seal's usual width. */
const SEAL_SIZE = 119;
const WARNING_RED = '#d4202a';

function drawHeading(pdf: Pdf, setter: Typesetter, { issuer, title, number }: SheetText): void {
  setter.place(issuer, { ...COLUMN, y: 84, height: 30 }, { size: 16, tracking: 0.2, leading: 1.3 });
  setter.place(
    title,
    { ...COLUMN, y: 120, height: 58 },
    { size: 40, colour: CRIMSON, bold: true, tracking: 0.12, leading: 1.3 },
  );
  const y = 190;
  pdf
    .lineWidth(0.7)
    .moveTo(MIDDLE - 130, y)
    .lineTo(MIDDLE - 10, y);
  pdf
    .moveTo(MIDDLE + 10, y)
    .lineTo(MIDDLE + 130, y)
    .stroke(GOLD);
  pdf.polygon([MIDDLE - 4, y], [MIDDLE, y - 4], [MIDDLE + 4, y], [MIDDLE, y + 4]).fill(GOLD);
  setter.place(`证书编号：${number}`, { ...COLUMN, y: 200, height: 24 }, { size: 12, leading: 1.3 });
}

function drawFoot(pdf: Pdf, setter: Typesetter, { text, link }: Sheet, seal?: string): void {
  if (link) {
    const { x, y, size } = QR_CODE;
    drawQrCode(pdf, link, x, y, size);
    setter.place('扫码查验证书状态', { x, width: size, y: y + size, height: 14 }, { size: 9, colour: GREY });
  }
  setter.place(
    text.issuer || '发证机构（盖章）',
    { ...SIGNATURE, y: 676, height: 48 },
    { size: 15, leading: 1.3 },
  );
  // Beside the seal, which would hide their digits.
  const dates = { x: link ? QR_CODE.x + QR_CODE.size + 10 : COLUMN.x, width: 160 };
  setter
    .block(`发证日期：${text.issuedOn}\n有效期至：${text.expiresOn}`, dates, {
      size: 11,
      leading: 2,
      align: 'justify',
    })
    .draw(678);
  if (seal) drawSeal(pdf, seal, { x: SIGNATURE.x + SIGNATURE.width / 2, y: 700 }, SEAL_SIZE);
}

function drawMark(pdf: Pdf, setter: Typesetter, { mark, notice }: SheetText): void {
  setter.place(notice, { ...COLUMN, y: 58, height: 20 }, { size: 12, colour: WARNING_RED, bold: true });
  pdf
    .save()
    .rotate(-30, { origin: [MIDDLE, PAGE.height / 2] })
    .opacity(0.25);
  setter.place(
    mark,
    { x: 0, width: PAGE.width, y: 0, height: PAGE.height },
    { size: 140, colour: WARNING_RED, tracking: 0.15 },
  );
  pdf.restore();
}

export async function drawPdf({ title, sheets, templates }: PrintJob): Promise<Buffer> {
  const artworks = new Map<string, Artwork>();
  for (const [id, template] of templates) artworks.set(id, await artworkOf(template));
  // An empty name keeps PDFKit from loading Helvetica, whose metrics the bundle lacks.
  const pdf = new PDFDocument({
    autoFirstPage: false,
    font: '',
    pdfVersion: '1.7',
    lang: 'zh-CN',
    info: { Title: title },
  });
  const content = buffer(pdf);
  pdf.registerFont('serif', await readFont()).font('serif');
  const setter = new Typesetter(pdf);
  const drawBorder = borderOf(pdf);
  for (const sheet of sheets) {
    const { background, seal } = artworks.get(sheet.schemeId) ?? {};
    pdf.addPage({ size: [PAGE.width, PAGE.height], margin: 0 });
    if (background) drawBackground(pdf, background);
    else drawBorder();
    drawHeading(pdf, setter, sheet.text);
    drawBody(setter, sheet.text);
    drawFoot(pdf, setter, sheet, seal);
    if (sheet.text.mark) drawMark(pdf, setter, sheet.text);
  }
  pdf.end();
  return content;
}
