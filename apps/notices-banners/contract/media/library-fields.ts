import { MAIN_FILE_FIELD } from '@qmc/records/contract';
import { SHOWING_DATES, SHOWING_STATUS } from './showing';

/** Of a video and of a download: one file, uploaded once and offered on several platforms. */
export const LIBRARY_FIELDS = {
  title: { type: 'name', label: '标题', max: 200, required: true, searchable: true, sortable: true },
  platformIds: { type: 'reference', label: '平台', to: 'platform', many: true, required: true },
  category: { type: 'text', label: '分类', max: 50, searchable: true },
  summary: { type: 'text', label: '简介', max: 500, multiline: true },
  position: {
    type: 'integer',
    label: '排序',
    min: 0,
    max: 9999,
    sortable: true,
    hint: '小的在前；不填则新的在前',
  },
  ...SHOWING_DATES,
  status: SHOWING_STATUS,
  fileName: MAIN_FILE_FIELD,
} as const;
