import { defineRecord, recordApi } from '@qmc/records/contract';

export const platform = defineRecord({
  name: 'platform',
  area: 'publish',
  label: '平台',
  title: 'name',
  readable: 'association-wide',
  unique: [['name'], ['code']],
  pictures: { logo: '标志' },
  fields: {
    name: { type: 'name', label: '平台名称', max: 100, required: true, searchable: true, sortable: true },
    code: {
      type: 'key',
      label: '平台标识',
      lowerCase: true,
      required: true,
      // Other sites' pages and shared links hold it.
      fixed: true,
      searchable: true,
      hint: '用在对外地址里，如 www；保存后不能改',
    },
    url: { type: 'link', label: '网址', required: true, hint: 'https://www.example.com' },
    areaIds: { type: 'reference', label: '服务区域', to: 'area', many: true },
    status: {
      type: 'status',
      label: '状态',
      options: { enabled: '启用', disabled: '停用' },
      tones: { enabled: 'success', disabled: 'default' },
      initial: 'enabled',
    },
    siteStatus: {
      type: 'status',
      label: '网站',
      derived: true,
      initial: 'unopened',
      options: { unopened: '未开通', open: '已开通', closed: '已关闭' },
      tones: { unopened: 'default', open: 'success', closed: 'warning' },
    },
    description: {
      type: 'text',
      label: '网站简介',
      max: 200,
      multiline: true,
      hint: '给搜索引擎和分享卡片看的一两句话',
    },
    contact: { type: 'text', label: '联系人', max: 50 },
    landline: { type: 'landline', label: '联系电话' },
    email: { type: 'email', label: '联系邮箱' },
    address: { type: 'text', label: '联系地址', max: 200 },
    icpNumber: { type: 'text', label: 'ICP 备案号', max: 50 },
    policeNumber: { type: 'text', label: '公安备案号', max: 50 },
    remark: { type: 'text', label: '备注', max: 500, multiline: true },
  },
  actions: {
    openSite: {
      label: '开通网站',
      from: [{ siteStatus: ['unopened', 'closed'] }],
      to: { siteStatus: 'open' },
      input: {},
      effect:
        '对外接口开启时，任何人都能访问这个网站。此后，用“网址”的域名访问本系统只会看到网站，不再能打开后台。',
    },
    closeSite: {
      label: '关闭网站',
      from: [{ siteStatus: ['open'] }],
      to: { siteStatus: 'closed' },
      effect: '网站的所有页面将在 30 秒内打不开，已发布的内容不变。以后可以再开通。',
    },
    design: { label: '网站设置', internal: true },
    disable: { label: '停用', from: ['enabled'], to: 'disabled' },
    enable: { label: '启用', from: ['disabled'], to: 'enabled' },
  },
});

export const platformApi = recordApi(platform);

/** For whatever is placed on a platform. */
export const platformField = { type: 'reference', label: '平台', to: 'platform', required: true } as const;
