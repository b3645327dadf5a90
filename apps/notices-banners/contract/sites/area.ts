import { defineRecord, recordApi } from '@qmc/records/contract';

/** By GB/T 2260 code. */
const PROVINCES = {
  110000: '北京',
  120000: '天津',
  130000: '河北',
  140000: '山西',
  150000: '内蒙古',
  210000: '辽宁',
  220000: '吉林',
  230000: '黑龙江',
  310000: '上海',
  320000: '江苏',
  330000: '浙江',
  340000: '安徽',
  350000: '福建',
  360000: '江西',
  370000: '山东',
  410000: '河南',
  420000: '湖北',
  430000: '湖南',
  440000: '广东',
  450000: '广西',
  460000: '海南',
  500000: '重庆',
  510000: '四川',
  520000: '贵州',
  530000: '云南',
  540000: '西藏',
  610000: '陕西',
  620000: '甘肃',
  630000: '青海',
  640000: '宁夏',
  650000: '新疆',
  710000: '台湾',
  810000: '香港',
  820000: '澳门',
};

export const area = defineRecord({
  name: 'area',
  area: 'publish',
  label: '区域',
  title: 'name',
  readable: 'association-wide',
  unique: [['name']],
  fields: {
    name: {
      type: 'name',
      label: '区域名称',
      max: 50,
      required: true,
      searchable: true,
      sortable: true,
      hint: '如 华东',
    },
    provinces: { type: 'choice', label: '包含省份', options: PROVINCES, many: true, required: true },
    remark: { type: 'text', label: '备注', max: 200, multiline: true },
  },
});

export const areaApi = recordApi(area);
