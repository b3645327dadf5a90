// Fields that several of this domain's records have, with the headers that clerks' lists give them.

export const creditCode = {
  type: 'creditCode',
  label: '统一社会信用代码',
  synonyms: [
    '社会信用代码',
    '统一信用代码',
    '信用代码',
    '统一社会信用代码/注册号',
    '统一社会信用代码号',
    '纳税人识别号',
    '税号',
  ],
  searchable: true,
  sortable: true,
  hint: '18 位',
} as const;

/** What a record is called. Lists search and sort by it. */
export const fullName = { type: 'name', max: 200, required: true, searchable: true, sortable: true } as const;

export const formerNames = {
  type: 'text',
  label: '曾用名',
  synonyms: ['原名称', '历史名称'],
  max: 400,
  searchable: true,
  hint: '多个名称用顿号分隔',
} as const;

export const personName = { ...fullName, person: true, label: '姓名', max: 50 } as const;

export const employer = {
  type: 'text',
  label: '工作单位',
  synonyms: ['所在单位', '单位名称', '单位'],
  max: 200,
  searchable: true,
} as const;

export const region = {
  type: 'region',
  label: '所在地区',
  synonyms: ['地区', '所属地区', '行政区划', '省市区', '省市', '所在地', '注册地区', '区域'],
  joins: ['省', '省份', '市', '城市', '地市', '县', '区', '区县', '区/县', '县区'].flatMap((part) => [
    part,
    `所属${part}`,
    `所在${part}`,
  ]),
} as const;

export const address = {
  type: 'text',
  label: '地址',
  synonyms: [
    '企业地址',
    '公司地址',
    '单位地址',
    '注册地址',
    '详细地址',
    '通讯地址',
    '联系地址',
    '办公地址',
    '经营地址',
    '住所',
    '通信地址',
    '最新年报地址',
  ],
  max: 300,
  searchable: true,
} as const;

export const contact = {
  type: 'text',
  label: '联系人',
  synonyms: ['联系人姓名'],
  max: 50,
  searchable: true,
} as const;

// A column named 电话 holds both kinds of number, and the import sorts them into these two.
export const mobile = {
  type: 'mobile',
  label: '手机号',
  synonyms: [
    '手机',
    '手机号码',
    '移动电话',
    '联系人手机',
    '联系手机',
    '联系电话',
    '联系人电话',
    '电话',
    '电话号码',
    '有效手机号',
    '可用电话',
    '联系方式',
  ],
  joins: [
    '更多电话',
    '更多号码',
    '电话号码（更多号码）',
    '其他电话',
    '其他号码',
    '备用电话',
    '电话2',
    '手机2',
  ],
  sensitive: true,
  further: 'otherMobiles',
} as const;

export const otherMobiles = {
  type: 'text',
  label: '其他手机号',
  max: 600,
  sensitive: true,
  hint: '多个号码用顿号分隔',
} as const;

export const landline = {
  type: 'landline',
  label: '固定电话',
  synonyms: ['座机', '固话', '办公电话', '联系电话', '电话'],
  joins: [],
  hint: '010-12345678',
} as const;

export const email = {
  type: 'email',
  label: '电子邮箱',
  synonyms: ['邮箱', '电子邮件', '联系邮箱', 'E-mail'],
  joins: ['更多邮箱', '其他邮箱', '邮箱（更多邮箱）'],
} as const;

export const remark = {
  type: 'text',
  label: '备注',
  synonyms: ['说明'],
  max: 5000,
  multiline: true,
} as const;

export const validity = {
  validFrom: {
    type: 'date',
    label: '生效日期',
    synonyms: ['有效期自', '有效期起', '发证日期', '批准日期', '注册日期'],
  },
  validTo: {
    type: 'date',
    label: '有效期至',
    synonyms: ['有效期止', '到期日期', '截止日期', '有效期'],
    notBefore: 'validFrom',
    sortable: true,
  },
} as const;

export const term = {
  termFrom: { type: 'date', label: '任期开始', synonyms: ['任期起', '任期自', '聘任日期'] },
  termTo: {
    type: 'date',
    label: '任期结束',
    synonyms: ['任期止', '任期至', '届满日期'],
    notBefore: 'termFrom',
    sortable: true,
  },
} as const;

/** Publishing personal data needs its owner's separate consent. The history says when it was given or taken back. */
export const consent = {
  type: 'choice',
  label: '同意公开',
  synonyms: ['是否公开', '是否同意公开'],
  options: { yes: '是', no: '否' },
  hint: '本人同意后选“是”，才会列入网站的名录',
} as const;

export const tiedEnterpriseIds = {
  type: 'reference',
  label: '须回避的企业',
  to: 'enterprise',
  many: true,
  hint: '两年内任职或提供过咨询、有亲属关系，或企业提出回避',
} as const;
