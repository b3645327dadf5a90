import { expect, test } from '@jest/globals';
import { addDays, today } from '@qmc/contract';
import { csv, useServer } from '@qmc/testing';
import { lastDayOf, printApi } from '../../contract';
import { readPrintedPages } from '../../testing';
import { ADDRESS, printRoom } from '../../testing/print-room';
import { SCHEME, useRegister } from '../../testing/register';

const server = useServer();
const desk = useRegister(server);
const { certificates, schemes, agencies, issue, read, step } = desk;
const { setOutlet, print } = printRoom(server);
const COLUMNS = ['scheme_name', 'standard', 'agency_name', 'issuer', 'certificate_title', 'wording'];
const edition = (word) => ({
  name: `${word}评价`,
  standard: `${word}标准`,
  issuer: `${word}协会`,
  certificateTitle: `${word}证书`,
  wording: `${word}正文{认证方案}`,
});
const edit = async (records, { id }, values) =>
  records.data('update', { id, version: (await records.data('detail', { id })).version, ...values });
async function revise(agency, word) {
  await edit(schemes, desk.scheme, edition(word));
  await edit(agencies, agency, { name: `${word}中心` });
}
const load = (...rows) =>
  certificates.import(csv('证书编号,获证企业,认证方案,等级,发证日期,有效期至,评价机构', ...rows));
const factsOf = async (record) => {
  const { schemeName, standard, agencyName, issuer, certificateTitle, wording } = await read(record);
  return [schemeName, standard, agencyName, issuer, certificateTitle, wording]
    .map((text) => text?.[0])
    .join('');
};

test('a reprint and the public page say what was issued, whatever the scheme and the agency are called now', async () => {
  await setOutlet({ enabled: true, address: ADDRESS });
  const agency = await agencies.add('中心');
  await revise(agency, '甲');
  const issued = await issue({ agencyId: agency.id });
  const shown = async () => [
    (await readPrintedPages(await print(issued)))[0].text,
    (await server.visitor.get(`/outlet/certificates/${issued.id}`)).data,
  ];
  const before = await shown();
  expect(before[1]).toMatchObject({ scheme: '甲评价', agency: '甲中心', issuer: '甲协会' });
  await revise(agency, '乙');
  expect(await shown()).toEqual(before);

  await desk.rename(issued, '改了名的公司');
  const reissued = (await step('reissue', issued)).data;
  const renewed = (await step('renew', reissued)).data;
  expect([await factsOf(reissued), await factsOf(renewed)]).toEqual(['甲甲乙甲甲甲', '乙乙乙乙乙乙']);
  await step('reword', issued);
  expect(await factsOf(issued)).toBe('甲甲甲乙乙乙');
});

test('a template that was blank at the issue stays so, and the print dialog says how to change that', async () => {
  const issued = await issue();
  const text = async () => (await readPrintedPages(await print(issued)))[0].text;
  const before = await text();
  await edit(schemes, desk.scheme, { certificateTitle: '新标题', issuer: '新协会', wording: '新正文' });
  expect(await text()).toBe(before);
  const { warnings } = await server.admin.data(printApi.check.path, { ids: [issued.id] });
  expect(warnings.at(-1)).toEqual({
    code: 'older-template',
    message: expect.stringContaining('更正模板文字'),
  });
});

test('an imported certificate keeps them too, until its agency is corrected', async () => {
  const agency = await agencies.add('中心');
  await revise(agency, '甲');
  await desk.enterprises.add('老企业');
  await load(`L-1,老企业,甲评价,一级,2025-01-01,2027-12-31,甲中心`);
  const [imported] = await certificates.list();
  await revise(agency, '乙');
  await edit(certificates, imported, { remark: '备注' });
  expect(await factsOf(imported)).toBe('甲甲甲甲甲甲');
  await edit(certificates, imported, { agencyId: (await agencies.add('丙中心')).id });
  expect(await factsOf(imported)).toBe('甲甲丙甲甲甲');
});

test('an imported certificate moves to the right enterprise and scheme, and an issued one does not', async () => {
  const issued = await issue();
  await load(`L-1,${issued.holderName},示例评价,一级,2025-01-01,2027-12-31,`);
  const other = await schemes.add({ ...SCHEME, name: '别的评价', levels: '甲等' });
  const right = {
    enterpriseId: (await desk.enterprises.add('对的企业')).id,
    schemeId: other.id,
    level: '甲等',
  };
  const relink = ({ id, version }, values) =>
    certificates.post('relink', { id, version, reason: '认错了', ...values });
  const imported = (await certificates.list()).at(-1);
  expect((await relink(imported, { ...right, level: '一级' })).msg).toContain('只有甲等');
  expect((await relink(imported, right)).data).toMatchObject({
    ...right,
    number: 'L-1',
    schemeName: '别的评价',
  });
  expect((await relink(issued, right)).status).toBe(409);
});

test('stored certificates get their facts from the history, as of the day of each', async () => {
  const agency = await agencies.add('中心');
  const all = [];
  for (const word of ['甲', '乙', '丙']) {
    await revise(agency, word);
    all.push(await issue({ agencyId: agency.id }));
  }
  await server.upgrade(
    ['magazines-certificates/002-facts-as-issued'],
    ...COLUMNS.map((name) => `alter table certificate drop column ${name}`),
  );
  expect(await Promise.all(all.map(factsOf))).toEqual(['甲', '乙', '丙'].map((word) => word.repeat(6)));
});

test('surveillance months reach imported certificates, stored ones too, and leave issued ones alone', async () => {
  await edit(schemes, desk.scheme, { auditWindows: null });
  const issuedOn = addDays(today(), -30);
  const issued = await issue();
  await load(`L-1,${issued.holderName},示例评价,一级,${issuedOn},${lastDayOf(issuedOn, 36)},`);
  const due = async () => (await certificates.list()).map(({ auditDueOn }) => auditDueOn);
  await edit(schemes, desk.scheme, { auditWindows: '9-12' });
  expect(await due()).toEqual([null, lastDayOf(issuedOn, 12)]);
  await server.setAll('scheme', { auditWindows: '3-6' });
  await server.upgrade(['imported-audit-plans']);
  expect(await due()).toEqual([null, lastDayOf(issuedOn, 6)]);
});

test('a serial does not go on from the digits of another pattern', async () => {
  const numbers = [];
  for (const numberPattern of ['ZS{年}{月}{序号3}', 'ZS{年}{序号3}', 'ZS{年}{月}{序号3}']) {
    await edit(schemes, desk.scheme, { numberPattern });
    for (const issuedOn of ['2025-01-05', '2025-10-05']) numbers.push((await issue({ issuedOn })).number);
  }
  expect(numbers).toEqual([
    'ZS202501001',
    'ZS202510001',
    'ZS2025001',
    'ZS2025002',
    'ZS202501002',
    'ZS202510002',
  ]);
  await edit(schemes, desk.scheme, { numberPattern: 'ZS{序号3}' });
  expect((await issue()).number).toBe('ZS001');
});
