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
    "A platform's current banners, in order",
    {},
    z.object({ home: banners, detail: banners }),
  ),
  bannerPicture: siteOperation('/banners/{id}/picture', "A current banner's picture", byId, file),
  links: siteOperation('/links', "A platform's current links, in order", {}, z.array(link)),
  linkLogo: siteOperation('/links/{id}/logo', "A current link's logo", byId, file),
  videos: siteOperation('/videos', "A page of a platform's current videos", paged, videos),
  videoFile: siteOperation('/videos/{id}/file', 'A current video, whole or by Range', byId, file),
  videoCover: siteOperation('/videos/{id}/cover', "A current video's cover", byId, file),
  downloads: siteOperation('/downloads', "A page of a platform's current downloads", paged, downloads),
  downloadFile: siteOperation(
    '/downloads/{id}/file',
    "A current download's file; this is counted",
    byId,
    file,
  ),
};
