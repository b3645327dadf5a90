import { expect, test } from '@jest/globals';
import { csv, Records, useServer } from '@qmc/testing';
import fc from 'fast-check';

const server = useServer();
const [enterprises, evaluators, agencies, members] = ['enterprise', 'evaluator', 'agency', 'member'].map(
  (name) => new Records(name, () => server.admin),
);
const [A, B, C] = ['91350100M000100Y43', '91110108690017781B', '121200004013590816'];
const reasons = ({ rejected }) => rejected.map(({ row, message }) => `${row} ${message}`);

test('a row is matched by its code, else by its name, and a blank erases nothing', async () => {
  await enterprises.add({ name: '旧名', creditCode: A, address: '旧址', contact: '张三' });
  await enterprises.add('青岚（北京）');
  await enterprises.add({ name: '同名', creditCode: C });
  const { counts, samples, warnings } = await enterprises.import(
    csv('名称,信用代码,地址,联系人', `新名,${A},,无`, `青岚(北京),${B},,`, '同名,9115220107837941X1,,'),
  );
  expect(counts).toMatchObject({ created: 1, updated: 2 });
  expect(warnings).toEqual([
    expect.stringMatching(/^第 2 行：将改写已有企业的企业名称/),
    expect.stringMatching(/^第 4 行：已有同名的企业/),
  ]);
  expect(samples[0].changes).toEqual([
    { field: 'name', label: '企业名称', before: '旧名', after: '新名' },
    { field: 'formerNames', label: '曾用名', before: null, after: '旧名' },
  ]);
  expect(await enterprises.list()).toMatchObject([
    { name: '新名', address: '旧址', contact: '张三' },
    { name: '青岚（北京）', creditCode: B },
    { name: '同名', creditCode: C },
    { name: '同名', creditCode: '9115220107837941X1' },
  ]);
});

test('a row is planned as if the rows above it were written', async () => {
  await enterprises.add('甲');
  await enterprises.add({ name: '乙', creditCode: C });
  const file = csv('名称,信用代码', `甲,${A}`, `甲,${B}`, `丙,${C}`, '乙,');
  expect((await enterprises.import(file)).counts).toEqual({
    created: 2,
    updated: 2,
    unchanged: 0,
    rejected: 0,
  });
  expect((await enterprises.preview(file)).counts.unchanged).toBe(4);
});

test('a mistyped mobile number does not pass for a landline', async () => {
  await enterprises.import(csv('名称,手机', '甲,138001380001', '乙,1380013800', '丙,138-0013-800'));
  expect(
    (await enterprises.list()).map(({ mobile, landline, remark }) => [mobile, landline, remark]),
  ).toEqual(['138001380001', '1380013800', '138-0013-800'].map((text) => [null, null, `手机：${text}`]));
});

test('repeats within a file, namesakes and deleted records are rejected, never guessed at', async () => {
  await enterprises.add({ name: '同名', creditCode: A });
  await enterprises.add({ name: '同名', creditCode: B });
  await enterprises.data('delete', { ids: [(await enterprises.add('已删')).id] });
  const result = await enterprises.import(
    csv('名称,信用代码,地址', `甲,${C},`, `乙,${C},`, '甲,,', '同名,,新址', '已删,,'),
  );
  expect(reasons(result)).toEqual([
    '3 与第 2 行重复，统一社会信用代码相同',
    '4 与第 2 行重复，企业名称相同',
    expect.stringMatching(/^5 已有 2 条同名的企业/),
    '6 企业“已删”在回收站中，如需导入请先恢复它',
  ]);
});

test("an exported row can be edited by its id, but not overwritten with another record's", async () => {
  const first = await enterprises.add('甲');
  const second = await enterprises.add({ name: '乙', creditCode: A });
  const third = await enterprises.add('丙');
  const result = await enterprises.import(
    csv('名称,信用代码,系统编号', `甲改,,${first.id}`, `别家,${B},${second.id}`, `丙,${A},${third.id}`),
  );
  expect(reasons(result)).toEqual([
    expect.stringMatching(/^3 系统编号属于企业“乙”/),
    '4 统一社会信用代码与企业“乙”重复',
  ]);
  expect(result.warnings).toEqual([expect.stringMatching(/^第 2 行：将按系统编号改写原有的企业名称/)]);
  expect(await enterprises.names()).toEqual(['甲改', '乙', '丙']);
});

test('people are told apart by their numbers, and an import moves nobody between agencies or statuses', async () => {
  const { id: agencyId } = await agencies.add('甲机构');
  await agencies.add('乙机构');
  await evaluators.add({ name: '王五', agencyId });
  await evaluators.add('赵六');
  await evaluators.add({ name: '吴九', mobile: '13800132222' });
  const result = await evaluators.import(
    csv(
      '姓名,身份证号,手机,依托单位,状态',
      '张　三,,13800138000,甲机构,暂停',
      '张三,,13900139000,,',
      '李四,110105194912310000,,,',
      '王五,,,乙机构,',
      '赵六,,,,注销',
      '孙七,,,丙机构,',
      '周八,,138****8000,,',
      '吴九,,159****9999,,',
    ),
  );
  expect(reasons(result)).toEqual([
    expect.stringMatching(/^4 .*Excel/),
    expect.stringMatching(/^5 依托单位.*不能通过导入修改/),
    expect.stringMatching(/^6 状态.*不能通过导入修改/),
    expect.stringMatching(/^7 依托单位“丙机构”不在评价机构名单中/),
    expect.stringMatching(/^9 手机号.*可能不是同一人/),
  ]);
  expect(result.warnings).toEqual(['第 8 行：“手机号”是遮挡过的，没有导入']);
  expect((await evaluators.list()).slice(3)).toMatchObject([
    { name: '张三', agencyId, status: 'suspended' },
    { name: '张三', agencyId: null, status: 'registered' },
    { name: '周八', mobile: null },
  ]);
});

test("an import reaches no further than its uploader's scope, and tells nothing of what lies beyond", async () => {
  const { id } = await members.add({ name: '别处的会员', number: 'H1' });
  await enterprises.add('别处的企业');
  const permissions = ['member', 'enterprise'].flatMap((type) =>
    ['view', 'add', 'update', 'import'].map((each) => `${type}:${each}`),
  );
  await server.addRole('local', { scope: 'own', permissions });
  const local = await server.addAccount('li', { roles: ['local'] });
  expect(
    reasons(await members.as(local).import(csv('名称,会员编号,系统编号', '甲,H1,', `乙,,${id}`))),
  ).toEqual(['2 会员编号与其他记录重复']);
  expect(await members.names()).toEqual(['别处的会员', '乙']);
  expect(reasons(await enterprises.as(local).import(csv('名称,地址', '别处的企业,新址')))).toEqual([
    '2 企业“别处的企业”不在您可修改的数据范围内',
  ]);
});

test('what changed after the preview is respected, and two imports at once add each record once', async () => {
  const file = csv('名称,地址', ...Array.from({ length: 900 }, (_, index) => `企业${index},${index} 号`));
  const previews = [await enterprises.preview(file), await enterprises.preview(file)];
  await enterprises.add({ name: '企业5', contact: '张三' });
  const results = await Promise.all(previews.map(({ id }) => enterprises.step('commitImport', { id })));
  expect(results[0].counts.created + results[1].counts.created).toBe(899);
  expect(await server.rows('enterprise')).toHaveLength(900);
  expect((await enterprises.list({ filters: { contact: '张三' } }))[0].address).toBeNull();
  expect(reasons(results[0])).toEqual([expect.stringMatching(/^7 企业“企业5”在预览之后被管理员改动过/)]);
});

test('importing any file a second time changes nothing', async () => {
  const row = fc.tuple(
    fc.constantFrom('甲', '乙', '丙', '丁（一）', '丁(一)'),
    fc.constantFrom('', '', A, B, C),
    fc.constantFrom('', '', '110108012345678', '110108012345679'),
    fc.constantFrom('', '一号', '二号'),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(row, { maxLength: 3 }),
      fc.array(row, { minLength: 1, maxLength: 6 }),
      async (stored, rows) => {
        await server.write(({ db }) => db.deleteFrom('enterprise').execute());
        for (const [name, creditCode, registrationNumber] of stored)
          await enterprises.post('add', { name, creditCode, registrationNumber });
        const file = csv('名称,信用代码,注册号,地址', ...rows.map(String));
        // A later row may rename one of the namesakes that made an earlier row ambiguous.
        fc.pre(
          !reasons(await enterprises.import(file))
            .join()
            .includes('无法确定'),
        );
        expect((await enterprises.preview(file)).counts).toMatchObject({ created: 0, updated: 0 });
      },
    ),
    { seed: 9, numRuns: 15 },
  );
});
