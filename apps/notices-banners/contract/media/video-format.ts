/* eslint-disable no-control-regex -- these bytes are the formats' signatures */

/** A video's format is told by this many of its first bytes. */
export const VIDEO_START_BYTES = 1024;

export type VideoFormat = { mediaType: string; extension: string } | { problem: string };

// The first match decides. Photos and sound tracks come in the same box as MP4 does.
const FORMATS: [starts: RegExp, known: string | { mediaType: string; extension: string }][] = [
  [/^.{4}ftyp(hei[cmsx]|hev[cx]|m[is]f1|avi[fs]|crx )/s, '图片'],
  [/^.{4}ftyp(M4[ABP] |[Ff]4[ABab] )/s, '音频'],
  [/^\0\0.{2}ftypqt {2}/s, { mediaType: 'video/quicktime', extension: 'mov' }],
  [/^\0\0.{2}ftyp/s, { mediaType: 'video/mp4', extension: 'mp4' }],
  [/^\x1a\x45\xdf\xa3.{0,64}\x42\x82.{1,8}webm/s, { mediaType: 'video/webm', extension: 'webm' }],
  [/^\x1a\x45\xdf\xa3/, ' MKV 格式'],
  [/^RIFF.{4}AVI /s, ' AVI 格式'],
  [/^FLV\x01/, ' FLV 格式'],
  [/^\x30\x26\xb2\x75/, ' WMV 格式'],
  [/^\.RMF/, ' RMVB 格式'],
  [/^\0\0\x01\xba|^(G.{187}){5}/s, ' MPEG 格式'],
];

/** By its content, whatever it is called. The browser asks this before it sends anything, and the server again. */
export function videoFormatOf(fileName: string, start: Uint8Array): VideoFormat {
  if (start.length === 0) return { problem: `“${fileName}”是空文件` };
  const text = String.fromCharCode(...start.subarray(0, VIDEO_START_BYTES));
  const known = FORMATS.find(([starts]) => starts.test(text))?.[1];
  if (typeof known === 'object') return known;
  const cause = known ? `是${known}，不是浏览器能播放的视频` : '的内容不是 MP4、MOV 或 WebM 视频';
  return { problem: `“${fileName}”${cause}，请上传 H.264 编码的 MP4 文件` };
}
