import { defineRecord, MAIN_FILE_FIELD, mainFileApi, recordApi } from '@qmc/records/contract';
import { platformField } from '../sites';
import { moveCall, ORDER_FIELD } from './ordering';
import { SHOWING_ACTIONS, SHOWING_DATES, SHOWING_STATUS } from './showing';

export const banner = defineRecord({
  name: 'banner',
  area: 'publish',
  label: '轮播图',
  title: 'title',
  readable: 'association-wide',
  fields: {
    title: {
      type: 'text',
      label: '标题',
      max: 100,
      required: true,
      searchable: true,
      hint: '也是图片的替代文字',
    },
    platformId: { ...platformField, fixed: true },
    place: {
      type: 'choice',
      label: '位置',
      options: { home: '首页', detail: '详情页' },
      required: true,
      fixed: true,
    },
    url: { type: 'link', label: '链接', hint: '点击图片后打开；可不填' },
    ...SHOWING_DATES,
    status: SHOWING_STATUS,
    fileName: MAIN_FILE_FIELD,
    position: ORDER_FIELD,
  },
  actions: SHOWING_ACTIONS,
});

export type BannerPlace = keyof typeof banner.fields.place.options;

export const bannerApi = {
  ...recordApi(banner),
  ...mainFileApi(banner, 10 * 2 ** 20),
  move: moveCall(banner),
};
