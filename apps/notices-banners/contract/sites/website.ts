import { defineOperation, idSchema } from '@qmc/contract';
import { recordVerb } from '@qmc/records/contract';
import * as z from 'zod/mini';
import { platform } from './platform';

export const WEBSITES_PATH = '/outlet/web';

export const DEFAULT_SITE_COLOUR = '#0b5cad';

/** The single pages that an association's site usually has. */
export const USUAL_PAGES = ['协会概况', '章程', '联系我们'];

// Any text passes, so that a mistyped address gets a page that says so.
const visit = {
  path: z.string(),
  q: z.optional(z.string()),
  page: z.optional(z.string()),
  size: z.optional(z.string()),
};
const read = { method: 'GET', access: 'public', resource: 'outlet', output: z.unknown() } as const;

export const websiteOutlet = {
  page: defineOperation({
    ...read,
    path: `${WEBSITES_PATH}/{platform}/{path}`,
    summary: '平台网站的页面或文件',
    input: z.strictObject({ platform: z.string(), ...visit }),
  }),
  root: defineOperation({
    ...read,
    path: `${WEBSITES_PATH}/{platform}`,
    summary: '跳转到网站首页',
    input: z.strictObject({ platform: z.string() }),
  }),
  ofHost: defineOperation({
    ...read,
    path: '/outlet/host/{path}',
    summary: '供代理使用：按请求的域名找到平台，返回其网站的页面或文件',
    input: z.strictObject(visit),
  }),
};

/** The items of the main navigation, in order. */
const navigation = z
  .array(z.strictObject({ key: z.string().check(z.maxLength(50)), shown: z.boolean() }))
  .check(z.maxLength(200));
export type SiteNavigation = z.output<typeof navigation>;

export const websiteApi = {
  read: {
    ...recordVerb(platform, 'selectSite', 'view', '平台网站的地址、颜色和导航'),
    input: z.strictObject({ id: idSchema }),
    output: z.object({
      version: z.int(),
      address: z.string(),
      colour: z.string(),
      navigation: z.array(
        z.object({
          key: z.string(),
          label: z.string(),
          shown: z.boolean(),
          parts: z.array(z.string()),
          isEmpty: z.boolean(),
        }),
      ),
    }),
  },
  design: {
    ...recordVerb(platform, 'designSite', 'update', '设置平台网站的颜色和导航'),
    input: z.strictObject({
      id: idSchema,
      version: z.int(),
      colour: z.optional(z.string().check(z.regex(/^#[\da-f]{6}$/i, '主题色应如 #0b5cad'))),
      navigation: z.optional(navigation),
    }),
    output: z.null(),
  },
  preview: {
    ...recordVerb(
      platform,
      'preview/{platform}/{path}',
      'view',
      '预览网站，未开通时也可以；只带 cookie 也可以',
    ),
    method: 'GET' as const,
    input: websiteOutlet.page.input,
    output: z.unknown(),
  },
};
