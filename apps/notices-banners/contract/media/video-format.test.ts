import { expect, test } from '@jest/globals';
import { videoFormatOf } from './video-format';

const formatOf = (start) => videoFormatOf('片.mp4', Buffer.from(start, 'latin1'));
const ebml = (docType) => `\x1a\x45\xdf\xa3\x9f\x42\x86\x81\x01\x42\xf7\x81\x01\x42\x82${docType}`;

test.each([
  ['\0\0\0\x20ftypisom', 'mp4'],
  ['\0\0\0\x18ftypmp42', 'mp4'],
  ['\0\0\0\x0aftypM4V ', 'mp4'],
  ['\0\0\0\x14ftypqt  ', 'mov'],
  [ebml('\x84webm'), 'webm'],
  [ebml('\x40\x04webm'), 'webm'],
])('a video is known by its content, whatever its name (%#)', (start, extension) => {
  expect(formatOf(start)).toMatchObject({ extension });
});

test.each([
  ['', '空文件'],
  ['\0\0\0\x18ftypheic', '是图片'],
  ['\0\0\0\x1cftypM4A ', '是音频'],
  [ebml('\x88matroska'), 'MKV'],
  ['RIFF\x10\0\0\0AVI LIST', 'AVI'],
  ['FLV\x01\x05', 'FLV'],
  ['G'.padEnd(188, '\xff').repeat(6), 'MPEG'],
  ['<!--ftypisom--><script>', '不是 MP4'],
  ['<!--ftypqt  --><script>', '不是 MP4'],
])('what is no video is refused by its cause (%#)', (start, cause) => {
  expect(formatOf(start)).toEqual({ problem: expect.stringContaining(cause) });
});

test('random bytes are no video, and nothing after a signature changes its format', () => {
  let seed = 8;
  const random = (length) =>
    String.fromCharCode(...Array.from({ length }, () => (seed = (seed * 48_271) % 2_147_483_647) % 256));
  for (let length = 1; length < 2000; length += 7) {
    expect(formatOf(random(length))).toHaveProperty('problem');
    expect(formatOf(`\0\0\0\x20ftypisom${random(length)}`)).toMatchObject({ mediaType: 'video/mp4' });
  }
});
