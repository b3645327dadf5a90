import { expect, test } from '@jest/globals';
import { curlOf } from './example';
import { fieldsOf } from './fields';

const text = { type: 'string' };

test('fields are found inside arrays and nullable objects, with their limits', () => {
  const sort = {
    type: 'object',
    properties: { order: { ...text, enum: ['asc', 'desc'] } },
    required: ['order'],
  };
  const properties = {
    size: { type: 'integer', minimum: 1, maximum: Number.MAX_SAFE_INTEGER },
    sort: { anyOf: [{ type: 'array', maxItems: 3, items: sort }, { type: 'null' }] },
  };
  expect(fieldsOf({ properties, required: ['size'] })).toEqual([
    { key: 'size', name: 'size', type: '整数', required: true, notes: '最小 1' },
    {
      key: 'sort',
      name: 'sort',
      type: '对象数组或空',
      required: false,
      notes: '最多 3 项',
      children: [{ key: 'sort.order', name: 'order', type: '文本', required: true, notes: '取值 asc、desc' }],
    },
  ]);
});

test('a field that only one of several shapes has is not required', () => {
  const shape = (kind, more) => ({
    properties: { kind: { const: kind }, ...more },
    required: ['kind', ...Object.keys(more)],
  });
  const fields = fieldsOf({ oneOf: [shape('a', { url: text }), shape('b', {})] });
  expect(fields.map(({ name, required, notes }) => [name, required, notes])).toEqual([
    ['kind', true, '取值 a；取值 b'],
    ['url', false, ''],
  ]);
});

test('the example of an upload sends a file, and names only the query that is required', () => {
  const endpoint = { method: 'PUT', path: '/x/{id}', parameters: { required: ['id', 'fileName'] } };
  const lines = (mediaType, schema) =>
    curlOf({ ...endpoint, body: { mediaType, schema } }, 'http://h').split(' \\\n  ');
  expect(lines('application/octet-stream', {})).toEqual([
    "curl -X PUT 'http://h/x/{id}?fileName=…'",
    '-H "Authentication-Token: $QMC_TOKEN"',
    "-H 'Content-Type: application/octet-stream'",
    '--data-binary @文件路径',
  ]);
  expect(lines('multipart/form-data', { required: ['id', 'file'] }).slice(2)).toEqual([
    "-F 'id=…'",
    "-F 'file=@文件路径'",
  ]);
});
