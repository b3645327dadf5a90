import { defineRecord, mainFileApi, recordApi } from '@qmc/records/contract';
import { LIBRARY_FIELDS } from './library-fields';
import { SHOWING_ACTIONS } from './showing';

export const video = defineRecord({
  name: 'video',
  area: 'publish',
  label: '视频',
  title: 'title',
  readable: 'association-wide',
  pictures: { cover: '封面' },
  fields: LIBRARY_FIELDS,
  actions: SHOWING_ACTIONS,
});

export const videoApi = { ...recordApi(video), ...mainFileApi(video, 2 * 2 ** 30) };
