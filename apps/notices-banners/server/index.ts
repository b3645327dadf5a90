import { resourcesNamed } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { announcements } from './announcements';
import { media } from './media';
import { notices } from './notices';
import { outreach } from './outreach';
import { messenger } from './outreach/messenger';
import { sites } from './sites';
import { website } from './website';

export const noticesBanners: ServerModule = {
  name: 'notices-banners',
  label: '发布与通知',
  roles: [
    { id: 'content-editor', name: '内容编辑', scope: 'all', remark: '撰写通知，维护轮播图和链接' },
    { id: 'content-reviewer', name: '内容审核', scope: 'all', remark: '审核并发布通知' },
  ],
  resources: [
    resourcesNamed({ outlet: '对外接口' }),
    resourcesNamed({ mail: '邮件', sms: '短信' }, { resume: '继续发送' }),
  ],
  features: [sites, notices, media, outreach, announcements, website],
  messenger,
};

export { firstSitePath } from './website';
