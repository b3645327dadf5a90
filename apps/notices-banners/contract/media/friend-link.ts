import { defineRecord, recordApi } from '@qmc/records/contract';

export const friendLink = defineRecord({
  name: 'friendLink',
  area: 'publish',
  label: '友情链接',
  title: 'name',
  subtitle: 'url',
  readable: 'association-wide',
  unique: [['url']],
  match: [['url']],
  pictures: { logo: '标志' },
  fields: {
    name: {
      type: 'name',
      label: '网站名称',
      synonyms: ['链接名称', '名称'],
      max: 100,
      required: true,
      searchable: true,
      sortable: true,
    },
    url: {
      type: 'link',
      label: '网址',
      synonyms: ['链接地址', '链接', 'URL'],
      required: true,
      searchable: true,
      hint: 'https://www.example.com',
    },
    category: { type: 'text', label: '分类', max: 50, searchable: true, hint: '如 政府部门' },
    status: {
      type: 'status',
      label: '状态',
      options: { enabled: '启用', disabled: '停用' },
      tones: { enabled: 'success', disabled: 'default' },
      initial: 'enabled',
    },
    remark: { type: 'text', label: '备注', max: 200, multiline: true },
  },
  actions: {
    disable: { label: '停用', from: ['enabled'], to: 'disabled' },
    enable: { label: '启用', from: ['disabled'], to: 'enabled' },
  },
});

export const friendLinkApi = recordApi(friendLink);
