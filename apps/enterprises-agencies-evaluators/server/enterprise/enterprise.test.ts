import { describe, expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';

const server = useServer();
const API = '/api/qualityManage/enterprise';
const CODE = '91350100M000100Y43';

const post = (verb, body, client = server.admin) => client.post(`${API}/${verb}`, body);
const add = (values) => server.admin.data(`${API}/add`, values);
const names = async (query) =>
  (await server.admin.data(`${API}/selectList`, query)).content.map(({ name }) => name);

async function addAll(...all) {
  for (const each of all) await add(typeof each === 'string' ? { name: each } : each);
}

describe('adding', () => {
  test('is refused to a visitor, then to a reader, before the input is looked at', async () => {
    expect((await post('add', {}, server.visitor)).status).toBe(401);
    const reader = await server.addAccount('li', { roles: ['read-only-auditor'] });
    expect(await post('add', {}, reader)).toMatchObject({ status: 403, msg: '您没有“新增企业”的权限' });
    expect(await server.rows('auditLog')).toContainEqual(
      expect.objectContaining({ actorLogin: 'li', outcome: 'refused' }),
    );
  });

  test('needs only a name, cleans what was typed, and records the owner', async () => {
    const record = await add({ name: ' 示例公司 ', creditCode: CODE.toLowerCase(), foundedOn: '2001/2/3' });
    expect(record).toMatchObject({
      name: '示例公司',
      creditCode: CODE,
      foundedOn: '2001-02-03',
      address: null,
      version: 1,
      unitId: 'root',
    });
    expect(record.createdBy).toBe((await server.admin.get('/api/user/console')).data.user.id);
  });

  test.each([
    [{}, 'name', '请填写企业名称'],
    [{ name: 5 }, 'name', '应为文本'],
    [{ name: '甲', creditCode: '91350100M000100Y44' }, 'creditCode', '校验位不符'],
    [{ name: '甲', industry: '没有' }, 'industry', '没有“没有”这个选项'],
    [{ name: '甲', nmae: '乙' }, 'nmae', '不支持的参数'],
  ])('%j is refused at its field', async (body, field, cause) => {
    expect(await post('add', body)).toMatchObject({
      status: 422,
      data: { fields: [{ field, message: expect.stringContaining(cause) }] },
    });
    expect(await names()).toEqual([]);
  });

  test('of parallel twins one is saved, and the others are told who holds the code', async () => {
    const replies = await Promise.all([1, 2, 3].map(() => post('add', { name: '甲', creditCode: CODE })));
    expect(replies.map(({ msg }) => msg).sort()).toEqual([
      '成功',
      '统一社会信用代码与企业“甲”重复',
      '统一社会信用代码与企业“甲”重复',
    ]);
  });
});

describe('editing', () => {
  test('changes only the fields given, with history and an audit entry', async () => {
    const { id } = await add({ name: '甲', address: '旧址', contact: '张三' });
    const { data } = await post('update', { id, version: 1, address: '新址', contact: null });
    expect(data).toMatchObject({ name: '甲', address: '新址', contact: null, version: 2 });
    const history = (await server.rows('recordHistory')).find(
      (row) => row.recordId === id && row.version === 2,
    );
    expect(JSON.parse(history.changes)).toEqual({ address: ['旧址', '新址'], contact: ['张三', null] });
    expect(await server.rows('auditLog')).toContainEqual(
      expect.objectContaining({ id: history.auditId, summary: '修改企业“甲”' }),
    );
    expect([await names({ keyword: '新址' }), await names({ keyword: '旧址' })]).toEqual([['甲'], []]);
  });

  test('of parallel saves one wins, and the others get the record as it is now', async () => {
    const { id } = await add({ name: '甲' });
    const replies = await Promise.all(
      ['一', '二', '三'].map((address) => post('update', { id, version: 1, address })),
    );
    const [won, ...lost] = replies.toSorted((a, b) => a.status - b.status);
    const conflict = { status: 409, data: { reason: 'stale', current: won.data } };
    expect(lost).toMatchObject([conflict, conflict]);
  });
});

describe('deleting', () => {
  test('keeps the code taken, and offers the record back', async () => {
    const { id } = await add({ name: '甲', creditCode: CODE });
    await post('delete', { ids: [id] });
    expect([await names(), (await post('detail', { id })).status]).toEqual([[], 404]);
    const offer = { status: 409, data: { reason: 'in-recycle-bin', id } };
    expect(await post('add', { name: '乙', creditCode: CODE })).toMatchObject(offer);
    expect(await post('update', { id, version: 1, name: '乙' })).toMatchObject(offer);
    await post('restore', { ids: [id] });
    expect(await names()).toEqual(['甲']);
  });

  test('is all or none', async () => {
    const { id } = await add({ name: '甲' });
    expect((await post('delete', { ids: [id, 'unknown'] })).status).toBe(404);
    expect(await names()).toEqual(['甲']);
  });
});

describe('the list', () => {
  test('finds by part of a name, pinyin, initials or code, in any case or width', async () => {
    await addAll({ name: '青岚（北京）ABC公司', creditCode: CODE }, '北辰公司');
    for (const keyword of ['青岚', 'qinglan', 'QL', 'ａｂｃ', '(北京)', 'm000100y', '公司 青岚']) {
      expect([keyword, await names({ keyword })]).toEqual([keyword, ['青岚（北京）ABC公司']]);
    }
  });

  test('takes wildcards and quotes as text', async () => {
    const odd = ['100%', 'a_b', "o'x", 'c!d', 'e\\f'];
    await addAll(...odd, 'plain');
    for (const name of odd) expect(await names({ keyword: /[^a-z\d]/.exec(name)[0] })).toEqual([name]);
  });

  test('sorts names by pinyin, puts blanks last either way, and starts with the newest', async () => {
    await addAll({ name: '重庆', foundedOn: '2002-01-01' }, '浙江', {
      name: '安徽',
      foundedOn: '2001-01-01',
    });
    expect(await names()).toEqual(['安徽', '浙江', '重庆']);
    expect(await names({ sort: [{ field: 'name', order: 'asc' }] })).toEqual(['安徽', '重庆', '浙江']);
    expect(await names({ sort: [{ field: 'foundedOn', order: 'asc' }] })).toEqual(['安徽', '重庆', '浙江']);
    expect(await names({ sort: [{ field: 'foundedOn', order: 'desc' }] })).toEqual(['重庆', '安徽', '浙江']);
  });

  test('filters by choice and by dates', async () => {
    await addAll(
      { name: '甲', size: 'large', foundedOn: '2001-01-01' },
      { name: '乙', size: 'small', foundedOn: '2002-01-01' },
      '丙',
    );
    expect(await names({ filters: { size: 'large' } })).toEqual(['甲']);
    expect(await names({ filters: { size: ['large', 'small'], foundedOn: { from: '2002-01-01' } } })).toEqual(
      ['乙'],
    );
  });

  test('pages from 0 without repeating a row among equals', async () => {
    await addAll(...Array(5).fill('同名'));
    const sort = [{ field: 'name', order: 'asc' }];
    const pages = await Promise.all(
      [0, 1, 2, 3].map((page) => server.admin.data(`${API}/selectList`, { page, size: 2, sort })),
    );
    expect(pages.map(({ content, totalElements }) => [content.length, totalElements])).toEqual([
      [2, 5],
      [2, 5],
      [1, 5],
      [0, 5],
    ]);
    expect(new Set(pages.flatMap(({ content }) => content.map(({ id }) => id))).size).toBe(5);
  });

  test.each([
    [{ size: 201 }, 'size'],
    [{ page: -1 }, 'page'],
    [{ sort: [{ field: 'id; drop table enterprise', order: 'asc' }] }, 'sort.0.field'],
    [{ filters: { unknown: 'x' } }, 'filters.unknown'],
    [{ keyword: 'a\0' }, '控制字符'],
  ])('%j is refused by name', async (query, cause) => {
    expect(await post('selectList', query)).toMatchObject({
      status: 422,
      msg: expect.stringContaining(cause),
    });
  });
});
