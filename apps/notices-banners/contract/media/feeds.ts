import { idSchema, outletKeyword, outletPaging, pageOf } from '@qmc/contract';
import * as z from 'zod/mini';
import { siteOperation } from '../sites';

const text = z.nullable(z.string());
const byId = { id: idSchema };
const file = z.unknown();

const paged = { ...outletPaging, ...outletKeyword, category: z.optional(z.string().check(z.maxLength(50))) };

const banners = z.array(z.object({ id: z.string(), title: z.string(), url: text, pictureUrl: z.string() }));
const link = z.object({ id: z.string(), name: z.string(), url: z.string(), category: text, logoUrl: text });
const item = {
  id: z.string(),
  title: z.string(),
  category: text,
  summary: text,
  bytes: z.int(),
  fileUrl: z.string(),
};
const videos = pageOf(z.object({ ...item, mediaType: z.string(), coverUrl: text }));
const downloads = pageOf(z.object({ ...item, fileName: z.string(), downloadCount: z.int() }));

export const mediaFeeds = {
  banners: siteOperation(
    '/banners',
    '平台当前的轮播图，按顺序',
    {},
    z.object({ home: banners, detail: banners }),
  ),
  bannerPicture: siteOperation('/banners/{id}/picture', '当前轮播图的图片', byId, file),
  links: siteOperation('/links', '平台当前的友情链接，按顺序', {}, z.array(link)),
  linkLogo: siteOperation('/links/{id}/logo', '当前友情链接的标志', byId, file),
  videos: siteOperation('/videos', '平台当前视频的一页', paged, videos),
  videoFile: siteOperation('/videos/{id}/file', '当前的一个视频，支持 Range', byId, file),
  videoCover: siteOperation('/videos/{id}/cover', '当前视频的封面', byId, file),
  downloads: siteOperation('/downloads', '平台当前下载的一页', paged, downloads),
  downloadFile: siteOperation('/downloads/{id}/file', '当前下载的文件；计入下载次数', byId, file),
};
