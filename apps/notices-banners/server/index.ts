import { joinParts } from '@qmc/server-kit';
import type { ServerModule } from '@qmc/server-kit';
import { media } from './media';
import { notices } from './notices';
import { outreach } from './outreach';
import { messenger } from './outreach/messenger';
import { sites } from './sites';

export const noticesBanners: ServerModule = {
  name: 'notices-banners',
  label: '发布与通知',
  ...joinParts([sites, notices, media, outreach]),
  messenger,
};
