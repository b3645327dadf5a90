import { recordPermissions } from '@qmc/records/contract';
import {
  attachmentKind,
  listMenuPage,
  recordRoutes,
  recordSearch,
  routesWithMainFile,
} from '@qmc/records/server';
import { pictureKind } from '@qmc/server-kit';
import type { Feature } from '@qmc/server-kit';
import {
  banner,
  bannerApi,
  download,
  downloadApi,
  friendLink,
  friendLinkApi,
  linkPlacement,
  video,
  videoApi,
} from '../../contract';
import { fillDemo } from './demo';
import { feedFileRoutes } from './feed-files';
import { feedRoutes } from './feeds';
import { guards } from './guards';
import { migrations } from './migrations';
import { moveRoute } from './ordering';
import { placementRoutes } from './placements';
import { siteSections } from './sections';
import { videoKind } from './video-kind';

const lists = {
  friendLink: { type: friendLink, path: '/friendLink' },
  video: { type: video, path: '/video' },
  download: { type: download, path: '/oftenDownload' },
};

export const media: Feature = {
  migrations,
  records: [banner, friendLink, linkPlacement, video, download],
  guards,
  siteSections,
  routes: [
    ...routesWithMainFile(bannerApi, (_fileName, start) => pictureKind(start)),
    moveRoute(bannerApi),
    ...recordRoutes(friendLinkApi),
    ...placementRoutes,
    ...routesWithMainFile(videoApi, videoKind),
    ...routesWithMainFile(downloadApi, attachmentKind),
    ...feedRoutes,
    ...feedFileRoutes,
  ],
  permissions: [banner, friendLink, video, download].flatMap((type) =>
    recordPermissions(type, {
      editors: ['content-editor', 'content-reviewer'],
      readers: ['read-only-auditor'],
    }),
  ),
  searches: Object.values(lists).map(recordSearch),
  menus: [
    {
      top: 'publishing',
      name: '站点内容',
      icon: 'picture',
      url: '/media',
      position: 20,
      pages: [
        {
          ...listMenuPage({ type: banner, path: '/notice/banner' }, '首页轮播图', 'picture'),
          aliases: ['/banner/list'],
        },
        {
          ...listMenuPage({ type: banner, path: '/carousel' }, '详情页轮播图', 'picture'),
          screen: 'CarouselList',
        },
        listMenuPage(lists.friendLink, '友情链接库', 'link'),
        listMenuPage({ type: linkPlacement, path: '/linkManagement' }, '平台链接管理', 'link'),
        listMenuPage(lists.video, '视频管理', 'screen'),
        listMenuPage(lists.download, '常用下载', 'document'),
      ],
    },
  ],
  fillDemo,
};
