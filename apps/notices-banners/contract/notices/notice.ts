import { idSchema, MAX_PAGE_SIZE } from '@qmc/contract';
import { defineRecord, permissionOf, WITH_COMMENT, WITH_REASON } from '@qmc/records/contract';
import type { RecordOf } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { placementSchema } from './placement';

export const PUBLISH_NOTICES = 'notice:publish';

/** The title of a draft that saved itself before it had one. */
export const UNTITLED = '（无标题）';

/** Of the body's HTML. Even in Chinese throughout, it fits the 1 MB of a request. */
export const MAX_BODY_LENGTH = 300_000;
export const MAX_BODY_PICTURES = 200;

// Minutes in Asia/Shanghai as `YYYY-MM-DD HH:mm`, which sort and compare as text.
const minute = { type: 'text', max: 16, derived: true, sortable: true } as const;

const TAKEN_DOWN = { stage: ['final'], status: ['withdrawn', 'expired'] } as const;
const PUBLISHABLE = [{ stage: ['draft', 'rejected', 'reviewing', 'scheduled'] }, TAKEN_DOWN] as const;

/** The fields are the working copy's. The public sees the edition that was last published. */
export const notice = defineRecord({
  name: 'notice',
  area: 'publish',
  label: '通知',
  title: 'title',
  subtitle: 'number',
  readable: 'within-scope',
  pictures: { cover: '封面' },
  // Ten years hold many a 放假通知.
  match: [['title', 'number'], ['title', 'publishedAt'], ['title']],
  importsFiles: true,
  importFields: {
    body: {
      type: 'text',
      label: '正文',
      synonyms: ['内容', '正文内容', '正文文件'],
      max: 1_000_000,
      multiline: true,
      hint: '文字、HTML，或压缩包里 .html、.txt 文件的名字',
    },
    attachments: {
      type: 'text',
      label: '附件',
      synonyms: ['附件名', '附件名称', '附件文件'],
      max: 5000,
      multiline: true,
      hint: '压缩包里的文件名，多个用分号或换行隔开',
    },
    cover: {
      type: 'text',
      label: '封面',
      synonyms: ['封面图', '缩略图'],
      max: 500,
      hint: '压缩包里的图片文件名',
    },
    platformId: {
      type: 'reference',
      label: '平台',
      synonyms: ['投放平台', '网站'],
      to: 'platform',
      imported: { preset: true },
    },
    columnName: {
      type: 'text',
      label: '栏目',
      synonyms: ['栏目名称', '所属栏目', '分类'],
      max: 50,
      hint: '不填则投放到平台的第一个栏目',
    },
  },
  fields: {
    title: {
      type: 'text',
      label: '标题',
      synonyms: ['通知标题', '文章标题', '题目', '名称'],
      max: 200,
      required: true,
      searchable: true,
    },
    number: {
      type: 'text',
      label: '文号',
      synonyms: ['发文字号', '文件编号'],
      max: 50,
      searchable: true,
      hint: '如 示协〔2026〕1号',
    },
    source: {
      type: 'text',
      label: '来源',
      synonyms: ['发布单位', '发文单位', '信息来源'],
      max: 100,
      searchable: true,
    },
    summary: { type: 'text', label: '摘要', synonyms: ['简介'], max: 500, multiline: true, searchable: true },
    expiresOn: { type: 'date', label: '有效期至', sortable: true, hint: '不填则长期有效' },
    status: {
      type: 'status',
      label: '发布状态',
      initial: 'unpublished',
      options: { unpublished: '未发布', published: '已发布', withdrawn: '已撤下', expired: '已过期' },
      tones: { unpublished: 'default', published: 'success', withdrawn: 'warning', expired: 'default' },
    },
    stage: {
      type: 'status',
      label: '稿件状态',
      derived: true,
      initial: 'draft',
      options: {
        draft: '草稿',
        reviewing: '待审核',
        rejected: '已驳回',
        scheduled: '定时发布',
        final: '已定稿',
      },
      tones: {
        draft: 'default',
        reviewing: 'processing',
        rejected: 'error',
        scheduled: 'processing',
        final: 'default',
      },
    },
    authorId: { type: 'reference', to: 'account', directory: 'name', label: '经办人', derived: true },
    reason: { type: 'text', label: '驳回原因', max: 200, derived: true },
    scheduledAt: { ...minute, label: '定时发布时间' },
    publishedAt: {
      ...minute,
      label: '发布时间',
      synonyms: ['发布日期', '发文日期', '日期', '时间'],
      historic: true,
      hint: '如 2016-03-04 09:30；不填则导入为草稿',
    },
  },
  actions: {
    publish: {
      label: '发布',
      from: PUBLISHABLE,
      to: { status: 'published', stage: 'final' },
      permission: PUBLISH_NOTICES,
      // With `at`, a minute in Asia/Shanghai as `YYYY-MM-DD HH:mm`, it schedules instead.
      input: { at: z.string().check(z.maxLength(40)) },
    },
    submit: {
      label: '送审',
      from: [{ stage: ['draft', 'rejected'] }, TAKEN_DOWN],
      to: { stage: 'reviewing' },
      input: WITH_COMMENT,
      effect: '审核期间不能再编辑；需要修改时，可以取消送审。',
    },
    reject: {
      label: '驳回',
      from: [{ stage: ['reviewing'] }],
      to: { stage: 'rejected' },
      permission: PUBLISH_NOTICES,
      input: { reason: { ...WITH_REASON.reason, hint: '提交人会看到' } },
    },
    recall: {
      label: '取消送审',
      from: [{ stage: ['reviewing'] }],
      to: { stage: 'draft' },
      input: {},
      effect: '通知回到草稿，可以继续编辑。',
    },
    unschedule: {
      label: '取消定时',
      from: [{ stage: ['scheduled'] }],
      to: { stage: 'draft' },
      input: {},
      effect: '通知回到草稿，到时不再发布。',
    },
    discard: {
      label: '放弃修改',
      from: [{ stage: ['draft', 'rejected'], status: ['published', 'withdrawn', 'expired'] }],
      to: { stage: 'final' },
      input: {},
      effect: '标题、正文和附件都恢复为上次发布的内容，此后的修改不能找回。',
      danger: true,
    },
    withdraw: {
      label: '撤下',
      from: ['published'],
      to: 'withdrawn',
      permission: PUBLISH_NOTICES,
      input: WITH_COMMENT,
      effect: '通知及其附件将在 30 秒内从所有平台消失，以后可以重新发布。',
      danger: true,
    },
    deliver: {
      label: '投放',
      single: true,
      input: {
        put: z.array(placementSchema).check(z.maxLength(MAX_PAGE_SIZE)),
        remove: z.array(idSchema).check(z.maxLength(MAX_PAGE_SIZE)),
      },
    },
    write: { label: '编辑', from: [{ stage: ['draft', 'rejected', 'final'] }], internal: true },
    schedule: { label: '定时发布', from: PUBLISHABLE, to: { stage: 'scheduled' }, internal: true },
    expire: { label: '到期下线', from: ['published'], to: 'expired', internal: true },
  },
});

export const WRITE_NOTICES = permissionOf(notice, 'update');

export type Notice = RecordOf<typeof notice>;

/** The fields that are written, reviewed and published with the body. */
export const CONTENT_FIELDS = ['title', 'number', 'source', 'summary', 'expiresOn'] as const;
export type ContentField = (typeof CONTENT_FIELDS)[number];
