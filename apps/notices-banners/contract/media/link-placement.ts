import { idSchema, idsSchema } from '@qmc/contract';
import { defineRecord, recordApi, recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { platformField } from '../sites';
import { moveCall, ORDER_FIELD } from './ordering';
import { SHOWING_DATES } from './showing';

export const linkPlacement = defineRecord({
  name: 'linkPlacement',
  area: 'publish',
  label: '平台链接',
  title: 'name',
  readable: 'association-wide',
  permissionPrefix: 'friendLink',
  unique: [['platformId', 'linkId']],
  fields: {
    // Only for messages and the log, which cannot name a record by a reference.
    name: { type: 'text', label: '添加时的名称', max: 100, derived: true, searchable: true },
    platformId: { ...platformField, fixed: true },
    linkId: { type: 'reference', label: '友情链接', to: 'friendLink', required: true, fixed: true },
    alias: { type: 'text', label: '显示名称', max: 100, hint: '不填则用链接库里的名称' },
    ...SHOWING_DATES,
    position: ORDER_FIELD,
  },
});

const placedLinkSchema = z.object({
  id: z.string(),
  url: z.string(),
  category: z.nullable(z.string()),
  status: z.string(),
  logoId: z.nullable(z.string()),
});
export type PlacedLink = z.output<typeof placedLinkSchema>;

export const linkPlacementApi = {
  ...recordApi(linkPlacement),
  move: moveCall(linkPlacement),
  place: {
    ...recordVerb(linkPlacement, 'place', 'add', '把链接放到平台上；已有的不计入'),
    input: z.strictObject({ platformId: idSchema, linkIds: idsSchema }),
    output: z.object({ count: z.int() }),
  },
  selectLinks: {
    ...recordVerb(linkPlacement, 'selectLinks', 'view', '平台的链接在链接库里的条目'),
    input: z.strictObject({ platformId: idSchema }),
    output: z.array(placedLinkSchema),
  },
};
