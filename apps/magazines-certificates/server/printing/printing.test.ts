import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { insertMany } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { MAX_PRINTED } from '../../contract';
import {
  backgroundPicture,
  decodePrintedQr,
  readPrintedPages,
  renderPrintedPages,
  sealPicture,
} from '../../testing';
import { ADDRESS, printRoom } from '../../testing/print-room';

const server = useServer();
const { schemes, certificates, setOutlet, addScheme, issue, take, print } = printRoom(server);

// Spelled out, as printed codes hold it for years.
function linkTo({ id, number, holderName }) {
  const hash = createHash('sha256')
    .update(`${number} ${holderName.normalize('NFKC')}`)
    .digest('hex');
  return `${ADDRESS}/outlet/certificates/${id}/page?n=${number}&h=${hash.slice(0, 10)}`;
}
const inWords = (day) => day.replace(/-0?(\d+)-0?(\d+)/, '年$1月$2日');
const textsOf = async (pdf) => (await readPrintedPages(pdf)).map(({ text }) => text);
const count = (pdf, pattern) => pdf.toString('latin1').match(pattern)?.length ?? 0;
const warningsOf = async (body) => (await certificates.data('checkPrint', body)).warnings;
const refusal = async (body, api = certificates) => {
  const { status, msg } = await api.post('print', body);
  return `${status} ${msg}`;
};
const logged = async () => (await server.rows('auditLog')).filter(({ action }) => action === 'print');
async function setPicture({ id }, picture, content) {
  expect((await schemes.upload('attach', '图片', content, { id, picture })).status).toBe(200);
}

test('a bare scheme prints an A4 page in its own font, whose code holds the set address, and the log has it', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const issued = await issue(await addScheme(), { name: '示例䶮喆（北京）有限公司', scope: '软件\t开发' });
  const { response } = await server.admin.post(
    certificates.url('print'),
    { ids: [issued.id] },
    { host: 'intranet.test' },
  );
  const pdf = response.rawPayload;

  expect(response.headers['content-type']).toBe('application/pdf');
  const [page, ...more] = await readPrintedPages(pdf);
  expect([Math.round(page.width), Math.round(page.height), more]).toEqual([595, 842, []]);
  for (const words of [
    '示例服务评价证书',
    '证书编号：SL-0001',
    '示例䶮喆（北京）有限公司',
    '特发此证。一级',
    '认证范围：软件开发',
    '发证机构（盖章）',
    `发证日期：${inWords(issued.issuedOn)}有效期至：${inWords(issued.expiresOn)}`,
  ])
    expect(page.text).toContain(words);
  expect([count(pdf, /\/FontFile2/g), count(pdf, /\/Type \/Font\n/g)]).toEqual([1, 2]);
  expect(pdf.toString('latin1')).toMatch(/\/BaseFont \/[A-Z]{6}\+NotoSerifSC/);
  expect(pdf.length).toBeLessThan(100_000);
  expect(await decodePrintedQr(pdf)).toEqual([linkTo(issued)]);
  expect(await logged()).toMatchObject([{ recordId: issued.id, summary: '打印证书“SL-0001”' }]);
});

test('without an address the code is left out, and with the outlet off it is there; both warn', async () => {
  const issued = await issue(await addScheme());
  const body = { ids: [issued.id] };
  const printed = async () => {
    const { response } = await certificates.post('print', body);
    return [response.headers['print-warnings'], await decodePrintedQr(response.rawPayload)];
  };
  await setOutlet({ enabled: true });
  expect(await warningsOf(body)).toEqual([
    { code: 'no-address', message: expect.stringContaining('设置对外接口') },
  ]);
  expect(await printed()).toEqual(['no-address', []]);
  await setOutlet({ enabled: false, address: ADDRESS });
  expect(await printed()).toEqual(['outlet-off', [linkTo(issued)]]);
  await setOutlet({ enabled: true });
  expect(await warningsOf(body)).toEqual([]);
});

test('a search prints as one file in order of number, with each picture and the font once', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const scheme = await addScheme({
    certificateTitle: '服务能力证书',
    issuer: '示例协会',
    standard: 'T/SL 2',
    wording: '兹证明{企业名称}依{依据标准}评为｛等级｝。',
  });
  await setPicture(scheme, 'background', await backgroundPicture().jpeg().toBuffer());
  await setPicture(scheme, 'seal', await sealPicture().png().toBuffer());
  const issued = [await issue(scheme), await issue(scheme), await issue(scheme, { name: '示例乙厂' })];
  const other = await issue(await addScheme({ name: '另一方案', numberPattern: 'A-{序号}' }));

  const pdf = await certificates.download('print', { filters: { schemeId: scheme.id } });
  const texts = await textsOf(pdf);
  expect(await decodePrintedQr(pdf)).toEqual(issued.map(linkTo));
  expect(texts[2]).toMatch(/^示例协会服务能力证书.*兹证明示例乙厂依T\/SL2评为一级。/);
  expect(texts[2]).not.toContain('依据标准');
  // The background, the seal and the seal's transparency.
  expect([count(pdf, /\/Subtype \/Image/g), count(pdf, /\/FontFile2/g)]).toEqual([3, 1]);
  expect(await logged()).toMatchObject([{ summary: '打印 3 张证书：SL-0001、SL-0002、SL-0003' }]);

  expect(await textsOf(await print(issued[0], other))).toEqual([
    expect.stringMatching(/^另一方案证书/),
    texts[0],
  ]);
  expect((await certificates.data('checkPrint', { keyword: '乙厂' })).count).toBe(1);
});

test('each format of picture prints, and the background shows through a seal', async () => {
  const encodings = [
    (picture) => picture.png({ palette: true, colours: 4, progressive: true }),
    (picture) => picture.toColourspace('rgb16').png(),
    (picture) => picture.gif(),
    (picture) => picture.webp(),
    (picture) => picture.flatten({ background: '#fff' }).toColourspace('cmyk').jpeg(),
  ];
  const issued = [];
  for (const [index, encode] of encodings.entries()) {
    const scheme = await addScheme({ name: `方案${index}` });
    await setPicture(scheme, 'background', await encode(backgroundPicture()).toBuffer());
    await setPicture(scheme, 'seal', await encode(sealPicture()).toBuffer());
    issued.push(await issue(scheme));
  }
  const colours = (await renderPrintedPages(await print(...issued))).map(({ data, width }) => {
    const at = (x, y) => {
      const [red, green, blue] = data.subarray((y * width + x) * 8);
      if (red > 180 && green < 70) return 'red';
      return red > 190 && blue > red + 10 ? 'pale blue' : `${red} ${green} ${blue}`;
    };
    // The page's corner, the seal's ring, and inside the ring.
    return [at(5, 5), at(435, 645), at(435, 658)];
  });
  expect(colours).toEqual(encodings.map(() => ['pale blue', 'red', 'pale blue']));
});

test('a damaged picture is named, and the log shows a refusal', async () => {
  const scheme = await addScheme();
  await setPicture(scheme, 'seal', (await sealPicture().png().toBuffer()).subarray(0, 300));
  expect(await refusal({ ids: [(await issue(scheme)).id] })).toMatch(/^422 “示例服务评价”的印章已损坏/);
  expect(await logged()).toMatchObject([{ outcome: 'refused' }]);
});

test('the longest of every text fits whole on one page, and a wording that cannot is refused', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const long = (words, length) => words.repeat(length).slice(0, length);
  const template = {
    certificateTitle: long('标题', 30),
    issuer: long('协会', 60),
    wording: long('正文（一），', 500),
    standard: long('标准', 200),
  };
  const scheme = await addScheme(template);
  const values = { name: long('示例公司', 200), scope: long('设计、生产（含安装）；', 500) };
  const issued = [await issue(scheme, values), await issue(scheme, { scope: long('范围甲乙\n', 499) })];

  const pdf = await print(...issued);
  const pages = await readPrintedPages(pdf);
  expect(pages).toHaveLength(2);
  for (const words of Object.values({ ...template, ...values })) expect(pages[0].text).toContain(words);
  expect(pages[0].lines.filter((line) => /^[，、；）]|（$/.test(line))).toEqual([]);
  expect(pages[1].text).toContain('范围甲乙'.repeat(100));
  expect(await decodePrintedQr(pdf)).toEqual(issued.map(linkTo));

  await schemes.data('update', { id: scheme.id, version: 1, wording: '{认证范围}'.repeat(20) });
  await take('reword', issued[0]);
  expect(await refusal({ ids: [issued[0].id] })).toMatch(/^422 证书 SL-0001 的内容一页排不下/);
});

test('a character that the font lacks is named, and left as a gap only if the caller agrees', async () => {
  const ids = [(await issue(await addScheme(), { name: '示例𪚥记有限公司' })).id];
  expect(await warningsOf({ ids })).toContainEqual({
    code: 'missing-characters',
    message: expect.stringContaining('“𪚥”（U+2A6A5，见 SL-0001）'),
  });
  expect(await refusal({ ids })).toMatch(/^422 .*𪚥/);
  const [text] = await textsOf(await certificates.download('print', { ids, leaveGaps: true }));
  expect(text).toContain('示例记有限公司');
});

test('a certificate that is not valid bears its status', async () => {
  const scheme = await addScheme();
  const issued = [await issue(scheme), await issue(scheme, { issuedOn: '2020-03-01' })];
  for (const verb of ['suspend', 'revoke', 'cancel', 'renew']) {
    issued.push(await issue(scheme, { issuedOn: addDays(today(), -9) }));
    await take(verb, issued.at(-1));
  }
  const texts = await textsOf(await print(...issued));
  expect(texts.map((text) => /本证书(已..)（.+起），此件仅供存档\1/.exec(text)?.[1])).toEqual([
    undefined,
    '已过期',
    '已暂停',
    '已撤销',
    '已注销',
    '已换证',
  ]);
  expect(texts[1]).toContain('2023年3月1日起');
  expect(await warningsOf({})).toContainEqual({
    code: 'not-valid',
    message: expect.stringContaining('有 5 张'),
  });
});

test('a sample is marked, takes no number, and its code leads to no certificate', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const scheme = await addScheme();
  const pdf = await schemes.download('printSample', { id: scheme.id });
  expect(await textsOf(pdf)).toEqual([expect.stringMatching(/SL-XXXX示例科技有限公司.*样张仅供核对版式/)]);
  expect(await decodePrintedQr(pdf)).toEqual([`${ADDRESS}/outlet/certificates/sample/page`]);
  expect((await server.visitor.get('/outlet/certificates/sample/page')).response.body).toContain('这是样张');
  expect((await issue(scheme)).number).toBe('SL-0001');
});

test('a scheme with an unknown placeholder is not saved', async () => {
  const { id, version } = await addScheme();
  const { status, data } = await schemes.post('update', { id, version, wording: '兹证明{公司}' });
  expect([status, data.fields]).toEqual([
    422,
    [{ field: 'wording', message: expect.stringMatching(/\{公司\}.*\{企业名称\}/) }],
  ]);
});

test('the clerk may print and the auditor may not; a selection prints whole or not at all', async () => {
  const issued = await issue(await addScheme());
  const as = async (role) => certificates.as(await server.addAccount(role, { roles: [role] }));
  expect(
    (await (await as('certification-clerk')).data('checkPrint', { ids: [issued.id, issued.id] })).count,
  ).toBe(1);
  expect(await refusal({ ids: [issued.id] }, await as('read-only-auditor'))).toMatch(/^403/);
  expect(await refusal({ ids: [issued.id, 'gone'] })).toMatch(/^404 .*不存在/);
  expect(await refusal({ keyword: '没有这家' })).toMatch(/^422 没有符合条件/);
  expect(await refusal({ ids: [issued.id], keyword: '示例' })).toMatch(/^422 .*不要同时/);

  const [row] = await server.rows('certificate');
  const copies = Array.from({ length: MAX_PRINTED }, (_, index) => ({
    ...row,
    id: `c${index}`,
    number: `C${index}`,
    level: '二级',
  }));
  await server.write(({ db }) => insertMany(db, 'certificate', copies));
  expect((await certificates.data('checkPrint', { filters: { level: '二级' } })).count).toBe(MAX_PRINTED);
  for (const body of [{}, { ids: [row, ...copies].map(({ id }) => id) }])
    expect(await refusal(body)).toMatch(/^422 .*一次最多打印 1000 张/);
});
