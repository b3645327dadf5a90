import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { afterEach, beforeEach, jest } from '@jest/globals';
import { sweepLooseFiles } from '@qmc/server-kit';
import { Records, stopClock } from '@qmc/testing';

export const PNG = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

/** Two platforms with two columns each, an editor and a reviewer. The outlet is on. */
export function newsroomOf(server) {
  const room = { clients: {}, sites: {}, columns: {} };
  const api = (name) => (login) => new Records(name, () => room.clients[login], 'publish');
  const [notices, platforms, columns, areas, outlet] = [
    'notice',
    'platform',
    'platformColumn',
    'area',
    'outlet',
  ].map(api);

  beforeEach(async () => {
    room.clients = {
      admin: server.admin,
      editor: await server.addAccount('editor', { roles: ['content-editor'] }),
      reviewer: await server.addAccount('reviewer', { roles: ['content-reviewer'] }),
    };
    for (const code of ['www', 'east']) {
      const site = { code, name: `${code}站`, url: `https://${code}.example.com/home` };
      room.sites[code] = await platforms('reviewer').add(site);
      for (const name of ['公告', '动态'])
        room.columns[code + name] = (
          await columns('reviewer').add({ name, platformId: room.sites[code].id })
        ).id;
    }
    await outlet('admin').data('update', { enabled: true });
  });
  afterEach(() => void jest.useRealTimers());

  const now = ({ id }) => notices('admin').data('draft', { id });
  const step = async (login, verb, record, more = {}) => {
    const { id, version } = (await now(record)).notice;
    return notices(login).post(verb, { records: [{ id, version }], ...more });
  };
  const save = async (record, changes, login = 'editor') =>
    notices(login).post('save', { id: record.id, revision: (await now(record)).revision, ...changes });
  const place = ({ id }, name, terms = {}, login = 'reviewer') =>
    notices(login).post('deliver', { id, put: [{ columnId: room.columns[name], ...terms }] });
  const draft = async (title, values = {}) => {
    const record = await notices('editor').add({ title, ...values });
    await save(record, { body: `<p>${title}的正文</p>` });
    await place(record, 'www公告', {}, 'editor');
    return record;
  };
  const publish = async (record, more?) => {
    const reply = await step('reviewer', 'publish', record, more);
    if (reply.code !== 0) throw new Error(reply.msg);
    return record;
  };
  const read = (path) =>
    server.visitor.get(path.replace(/^(http:\/\/[^/]+)?(\/outlet\/sites)?/, '/outlet/sites'));

  return Object.assign(room, {
    ...{
      notices,
      platforms,
      columnsAs: columns,
      areas,
      outlet,
      now,
      step,
      save,
      place,
      draft,
      publish,
      read,
    },
    published: async (title, values?) => publish(await draft(title, values)),
    state: async (record) => {
      const { status, stage } = (await now(record)).notice;
      return `${status} ${stage}`;
    },
    titles: async (code = 'www', query = '') =>
      (await read(`/${code}/notices${query}`)).data.content.map(({ title }) => title),
    attach: async ({ id }, name, content, more = {}) =>
      (await notices('editor').upload('attach', name, content, { id, ...more })).data,
    picture: async ({ id }) => (await notices('editor').upload('addPicture', '图.png', PNG, { id })).data.src,
    /** Without those that are kept only to be brought back. */
    async storedFiles() {
      await sweepLooseFiles(server.store.system);
      const removed = (await server.rows('upload')).flatMap(({ name, removedAt }) => (removedAt ? name : []));
      return (await readdir(join(server.location.dataDir, 'uploads')))
        .filter((name) => !removed.includes(name))
        .sort();
    },
    history: async ({ id }) => (await notices('admin').data('history', { id })).content.reverse(),
    async setClock(time) {
      await stopClock(server, time);
      for (const login of Object.keys(room.clients)) room.clients[login] = await server.clientOf(login);
    },
  });
}
