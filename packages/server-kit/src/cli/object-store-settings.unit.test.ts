import { afterEach, expect, test } from '@jest/globals';
import { objectStoreSettings } from './object-store-settings';

const GIVEN = {
  ENDPOINT: 'http://127.0.0.1:8333',
  BUCKET: 'qmc',
  ACCESS_KEY: 'access',
  SECRET_KEY: 'secret',
};
const original = process.env;
afterEach(() => {
  process.env = original;
});

function read(values) {
  process.env = Object.fromEntries(Object.entries(values).map(([name, value]) => [`QMC_S3_${name}`, value]));
  return objectStoreSettings();
}

test('empty variables mean a folder, and values are read as people type them', () => {
  expect(read({ ENDPOINT: '', BUCKET: ' ' })).toBeUndefined();
  expect(read(GIVEN)).toMatchObject({ region: 'us-east-1', pathStyle: true });
  expect(
    read({ ...GIVEN, ENDPOINT: 'HTTPS://S3.Example.com/\r', REGION: 'cn-1 ', PATH_STYLE: 'False' }),
  ).toEqual({
    endpoint: 'https://s3.example.com',
    bucket: 'qmc',
    region: 'cn-1',
    accessKey: 'access',
    secretKey: 'secret',
    pathStyle: false,
  });
});

test('path style is off for a provider that refuses it, unless it is set', () => {
  const oss = { ...GIVEN, ENDPOINT: 'https://oss-cn-hangzhou.aliyuncs.com' };
  expect([read(oss).pathStyle, read({ ...oss, PATH_STYLE: 'true' }).pathStyle]).toEqual([false, true]);
});

test('no address and no credentials are assumed', () => {
  expect(() => read({ REGION: 'cn-1' })).toThrow(
    'needs QMC_S3_ENDPOINT, QMC_S3_BUCKET, QMC_S3_ACCESS_KEY, QMC_S3_SECRET_KEY;',
  );
  for (const name in GIVEN) expect(() => read({ ...GIVEN, [name]: '' })).toThrow(`needs QMC_S3_${name};`);
});

test.each([
  ['ENDPOINT', 's3.example.com'],
  ['ENDPOINT', 's3.example.com:9000'],
  ['ENDPOINT', 'https://s3.example.com/qmc'],
  ['ENDPOINT', 'https://access:hidden@s3.example.com'],
  ['BUCKET', 's3://qmc'],
  ['BUCKET', 'QMC'],
  ['REGION', '华东 1'],
  ['ACCESS_KEY', '“hidden”'],
  ['PATH_STYLE', 'constructor'],
])('QMC_S3_%s refuses %s by name, and quotes no secret', (name, value) => {
  expect(() => read({ ...GIVEN, [name]: value })).toThrow(new RegExp(`^QMC_S3_${name} (?!.*hidden)`));
});
