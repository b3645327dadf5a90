import { expect, test } from '@jest/globals';
import { refusesPathStyle } from './path-style';

test.each([
  ['https://oss-cn-hangzhou.aliyuncs.com', true],
  ['HTTP://S3.OSS-cn-beijing-internal.Aliyuncs.com:80/', true],
  ['https://cos.ap-guangzhou.myqcloud.com', true],
  ['https://cos-internal.ap-guangzhou.tencentcos.cn', true],
  ['https://obs.cn-north-4.myhuaweicloud.com', true],
  ['https://tos-s3-cn-beijing.volces.com', true],
  ['https://oss.aliyuncs.com.example.com', false],
  ['https://s3.notmyqcloud.com', false],
])('%s refuses path style: %s', (endpoint, refuses) => {
  expect(refusesPathStyle(endpoint)).toBe(refuses);
});
