import { permissionOf, recordPermissions } from '@qmc/contract';
import { countInList, findRecord, recordSearch } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { dictionary, dictionaryEntry } from '../contract';
import { installDictionaries } from './dictionary/dictionaries';
import { dictionaryRoutes } from './dictionary/routes';
import { migrations } from './migrations';

const dictionaryList = { type: dictionary, path: '/dict' };

export const logsDictionaries: ServerModule = {
  name: 'logs-dictionaries',
  migrations,
  records: [dictionary, dictionaryEntry],
  routes: dictionaryRoutes,
  permissions: recordPermissions(dictionary, { editors: ['operations'], readers: ['read-only-auditor'] }),
  menus: [
    {
      top: 'system',
      name: '基础数据',
      icon: 'settings',
      url: '/reference',
      pages: [
        {
          name: '字典管理',
          icon: 'book',
          url: dictionaryList.path,
          screen: 'Dictionaries',
          permission: permissionOf(dictionary, 'view'),
        },
      ],
    },
  ],
  tiles: [
    {
      permission: permissionOf(dictionary, 'view'),
      tiles: async (context) => [
        { kind: 'figure', ...(await countInList(context, dictionaryList, '字典数')) },
      ],
    },
  ],
  searches: [recordSearch(dictionaryList, 'name')],
  installDefaults: installDictionaries,
  dictionarySource: {
    async hasValue(context, dictName, value) {
      return (await findRecord(context, dictionaryEntry, { dictName, value }))?.deletedAt === null;
    },
  },
};
