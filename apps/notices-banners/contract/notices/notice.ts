import { defineRecord, permissionOf } from '@qmc/contract';
import type { RecordOf } from '@qmc/contract';

export const PUBLISH_NOTICES = 'notice:publish';

/** The title of a draft that saved itself before it had one. */
export const UNTITLED = '（无标题）';

/** Of the body's HTML. Even in Chinese throughout, it fits the 1 MB of a request. */
export const MAX_BODY_LENGTH = 300_000;
export const MAX_BODY_PICTURES = 200;

// Minutes in Asia/Shanghai as `YYYY-MM-DD HH:mm`, which sort and compare as text.
const minute = { type: 'text', max: 16, derived: true, sortable: true } as const;

/** The fields are the working copy's. The public sees the edition that was last published. */
export const notice = defineRecord({
  name: 'notice',
  area: 'publish',
  label: '通知',
  title: 'title',
  subtitle: 'number',
  readable: 'within-scope',
  pictures: { cover: '封面' },
  fields: {
    title: { type: 'text', label: '标题', max: 200, required: true, searchable: true },
    number: { type: 'text', label: '文号', max: 50, searchable: true, hint: '如 示协〔2026〕1号' },
    source: { type: 'text', label: '来源', max: 100, searchable: true },
    summary: { type: 'text', label: '摘要', max: 500, multiline: true, searchable: true },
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
    publishedAt: { ...minute, label: '发布时间' },
  },
  steps: {
    write: { label: '编辑' },
    deliver: { label: '投放' },
    submit: { label: '送审' },
    recall: { label: '取消送审' },
    reject: { label: '驳回' },
    schedule: { label: '定时发布' },
    unschedule: { label: '取消定时' },
    publish: { label: '发布' },
    withdraw: { label: '撤下' },
    expire: { label: '到期下线' },
    discard: { label: '放弃修改' },
  },
});

export const WRITE_NOTICES = permissionOf(notice, 'update');

export type Notice = RecordOf<typeof notice>;

/** The fields that are written, reviewed and published with the body. */
export const CONTENT_FIELDS = ['title', 'number', 'source', 'summary', 'expiresOn'] as const;
export type ContentField = (typeof CONTENT_FIELDS)[number];
