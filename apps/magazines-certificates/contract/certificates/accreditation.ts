import { defineRecord, recordApi } from '@qmc/records/contract';
import { LEVEL_DICTIONARY } from './scheme';

/** A scheme that an agency is approved to assess, up to a level. */
export const accreditation = defineRecord({
  name: 'accreditation',
  area: 'quality',
  label: '认可方案',
  title: 'schemeName',
  owner: 'agencyId',
  readable: 'association-wide',
  permissionPrefix: 'agency',
  unique: [['agencyId', 'schemeId']],
  match: [['agencyId', 'schemeId']],
  fields: {
    agencyId: {
      type: 'reference',
      label: '评价机构',
      synonyms: ['机构名称', '评估机构'],
      to: 'agency',
      required: true,
      fixed: true,
    },
    schemeId: {
      type: 'reference',
      label: '认证方案',
      synonyms: ['评价领域', '方案'],
      to: 'scheme',
      directory: 'name',
      required: true,
      fixed: true,
      imported: { preset: true },
    },
    schemeName: { type: 'text', label: '方案名称', max: 100, derived: true },
    highestLevel: {
      type: 'dictionary',
      label: '最高可评等级',
      synonyms: ['最高等级', '等级'],
      dictionary: LEVEL_DICTIONARY,
      narrowedBy: 'schemeId',
      required: true,
    },
    validFrom: { type: 'date', label: '生效日期', synonyms: ['批准日期', '有效期自'] },
    validTo: {
      type: 'date',
      label: '有效期至',
      synonyms: ['到期日期', '有效期止'],
      notBefore: 'validFrom',
      hint: '留空则长期有效',
    },
    remark: { type: 'text', label: '备注', max: 500, multiline: true },
  },
});

export const accreditationApi = recordApi(accreditation);
