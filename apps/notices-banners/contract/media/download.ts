import { defineRecord, mainFileApi, recordApi } from '@qmc/records/contract';
import { LIBRARY_FIELDS } from './library-fields';
import { SHOWING_ACTIONS } from './showing';

export const download = defineRecord({
  name: 'download',
  area: 'publish',
  label: '下载资料',
  title: 'title',
  readable: 'association-wide',
  fields: {
    ...LIBRARY_FIELDS,
    downloadCount: {
      type: 'integer',
      label: '下载次数',
      min: 0,
      max: 2 ** 31 - 1,
      derived: true,
      sortable: true,
    },
  },
  actions: SHOWING_ACTIONS,
});

export const downloadApi = { ...recordApi(download), ...mainFileApi(download, 200 * 2 ** 20) };
