import { expect, test } from '@jest/globals';
import { Refusal } from '@qmc/server-kit';
import { useServer } from '@qmc/testing';
import { defineRecord, recordApi, recordPermissions } from '../../contract';
import { recordRoutes } from '../engine/record-routes';

const memo = defineRecord({
  name: 'memo',
  area: 'test',
  label: '便签',
  title: 'text',
  readable: 'within-scope',
  fields: {
    text: { type: 'text', label: '内容', max: 20 },
    status: {
      type: 'status',
      label: '状态',
      options: { open: '未归档', filed: '已归档' },
      tones: {},
      initial: 'open',
    },
  },
  actions: { archive: { label: '归档', from: ['open'], to: 'filed', single: true } },
});
const refuseFiled = ({ before }) => (before?.status === 'filed' ? new Refusal(409, '已归档') : undefined);
const server = useServer([
  {
    name: 'memos',
    migrations: [
      {
        name: '001',
        up: ({ recordTable }) =>
          recordTable('memo').addColumn('text', 'text').addColumn('status', 'text').execute(),
      },
    ],
    records: [memo],
    guards: [{ type: memo, lock: 'memo', load: async () => refuseFiled }],
    permissions: recordPermissions(memo, { editors: ['operations'], readers: [] }),
    routes: recordRoutes(recordApi(memo)),
  },
]);
const API = '/api/testManage/memo';

async function addMemo() {
  const user = await server.addAccount('li', { roles: ['operations'] });
  return { user, id: (await user.data(`${API}/add`, { text: '会议纪要' })).id };
}

test("an action's reply allows no more than the record's guard does in its new state", async () => {
  const { user, id } = await addMemo();
  const { allowed } = await user.data(`${API}/archive`, { id });
  expect(allowed).toEqual({ update: false, delete: false, actions: [] });
});

test('a refused action is logged against its record, in whichever way the request names that', async () => {
  const { user, id } = await addMemo();
  await user.data(`${API}/archive`, { id });
  for (const body of [{ id }, { ids: [id] }, { records: [{ id, version: 2 }] }, { records: [null] }])
    await user.post(`${API}/archive`, body);
  const refused = (await server.rows('auditLog')).filter(({ outcome }) => outcome === 'refused');
  expect(refused.map(({ recordId }) => recordId)).toEqual([id, id, id, null]);
});
