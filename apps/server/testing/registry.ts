import { installBuild } from './builds';
import { archiveOf, releaseOf } from './releases';

const API = '/api/systemManage/release';
const PASSWORD = 'correct horse 42';

/** The releases of one remote, named `demo`, as an operator and the staff meet them. */
export function registryOf(server) {
  const call = (verb, input = {}, client = server.admin) =>
    client.post(`${API}/${verb}`, { remote: 'demo', ...input });
  const must = (verb, input = {}) => server.admin.data(`${API}/${verb}`, { remote: 'demo', ...input });
  const upload = (archive, client = server.admin) =>
    client.post(`${API}/publish`, archive, { 'content-type': 'application/octet-stream' });
  const publish = async (version, texts?, needs?) =>
    upload(await archiveOf(releaseOf('demo', version, texts, needs)));
  const assigned = async (client = server.admin) =>
    (await client.get('/api/user/console')).data.releases.find(({ remote }) => remote === 'demo');
  return {
    call,
    must,
    upload,
    publish,
    assigned,
    live: async (client?) => (await assigned(client))?.version,
    summary: async (version) => (await must('selectList')).content.find((each) => each.version === version),
    history: async () => (await must('selectHistory', { size: 200 })).content,
    file: async (version, headers?) =>
      (await server.visitor.get(`/remotes/demo/${version}/remoteEntry.js`, headers)).response,

    async goLive(...versions) {
      for (const version of versions) {
        await publish(version);
        await must('promote', { version });
      }
    },

    addPage: (screen, values = {}) =>
      server.write(({ db }) =>
        db
          .insertInto('menu')
          .values({
            id: screen,
            parentId: '1',
            name: `示例${screen}`,
            url: `/${screen}`,
            component: `demo/${screen}`,
            position: 1,
            hidden: 0,
            alwaysShow: 0,
            noCache: 1,
            affix: 0,
            version: 1,
            ...values,
          })
          .execute(),
      ),

    /** A browser in which this user has signed in. The account is added if `roles` are given. */
    async signIn(login, roles?) {
      if (roles) await server.addAccount(login, { roles, password: PASSWORD });
      const browser = server.browser();
      await browser.signIn(login, PASSWORD);
      return browser;
    },

    /** Starts as a program would that came with this build of the remote, and returns its notes. */
    startWith: (version, { texts, provided } = {}) =>
      installBuild(server.store, [releaseOf('demo', version, texts)], provided),
  };
}
