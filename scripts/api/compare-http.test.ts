import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { ROOT } from '../workspace';
import { httpBreaks } from './compare-http';
import { httpReports } from './http-reports';
import { withPartsInPlace, withSharedParts } from './references';
import { HOST_REPORT, reportsOnDisk } from './report-files';

const text = { type: 'string' };
const object = (properties, required = Object.keys(properties)) => ({ type: 'object', properties, required });
const json = (schema) => ({ content: { 'application/json': { schema } } });

/** The report of a server with one route and one record type. */
function report({ path = '/a', access = 'signed-in', input = {}, reply = {}, field, ...more }) {
  const operation = {
    security: access === 'public' ? [] : [{ token: [] }],
    requestBody: json(input),
    responses: { 200: json(reply) },
    ...more,
  };
  const domain = {
    name: 'domain',
    records: field ? [{ name: 'thing', fields: { a: field } }] : [],
    routes: [{ method: 'POST', path, access }],
  };
  const openApi = { info: {}, paths: { [path]: { post: operation } }, components: {} };
  return httpReports({ openApi, domains: [domain] }).get('domain');
}

const breaks = (was, now) => httpBreaks(report(was), [report(now)]);
const query = (required) => [{ in: 'query', name: 'q', required, schema: text }];
const kind = (name, more = {}) => object({ kind: { type: 'string', enum: [name] }, ...more });

describe('a route', () => {
  test.each([
    [{}, { path: '/b' }, 'POST /a: was removed'],
    [{ access: 'public' }, {}, 'POST /a: is no longer public'],
    [{}, { access: { permission: 'b' } }, 'POST /a: now needs the permission b'],
    [{ access: { permission: 'a' } }, { access: { permission: 'b' } }, 'POST /a: now needs the permission b'],
    [{ parameters: query(false) }, {}, 'POST /a query.q: was removed'],
    [{ parameters: query(false) }, { parameters: query(true) }, 'POST /a query.q: is newly required'],
    [{}, { requestBody: { content: {} } }, 'POST /a input: is no longer application/json'],
  ])('breaks from %j to %j', (was, now, line) => expect(breaks(was, now)).toEqual([line]));

  test.each([
    [{ access: { permission: 'a' } }, {}],
    [{}, { access: 'public' }],
    [{}, { parameters: query(false) }],
    [{ summary: 'One' }, { summary: 'Two' }],
  ])('may go from %j to %j', (was, now) => expect(breaks(was, now)).toEqual([]));

  test('may be added, or move to another domain', () => {
    expect(httpBreaks(report({}), [report({ path: '/b' }), report({})])).toEqual([]);
  });
});

describe('an input', () => {
  const narrowed = [
    [object({ a: text }, []), object({}), '.a: was removed'],
    [object({ a: text }, []), object({ a: text }), '.a: is newly required'],
    [{ type: ['string', 'null'] }, text, ': no longer accepts null'],
    [{ type: 'number' }, { type: 'integer' }, ': no longer accepts number'],
    [{}, text, ': no longer accepts anything'],
    [text, { not: {} }, ': no longer accepts string'],
    [{ ...text, enum: ['x', 'y'] }, { ...text, enum: ['x'] }, ': no longer accepts "y"'],
    [text, { ...text, enum: ['x'] }, ': no longer accepts string'],
    [{ ...text, maxLength: 9 }, { ...text, maxLength: 8 }, ': maxLength was 9 and is 8'],
    [text, { ...text, minLength: 1 }, ': minLength was not set and is 1'],
    [{ type: 'integer', minimum: 0 }, { type: 'integer', minimum: 1 }, ': minimum was 0 and is 1'],
    [text, { ...text, pattern: '^a' }, ': pattern is new or changed'],
    [object({}), { ...object({}), additionalProperties: false }, ': no longer accepts other fields'],
    [
      { type: 'array', items: { anyOf: [text, { type: 'null' }] } },
      { type: 'array', items: text },
      '[]: no longer accepts null',
    ],
    [{ oneOf: [kind('x'), kind('y')] }, kind('x'), '.kind: no longer accepts "y"'],
  ];
  test.each(narrowed)('breaks from %j to %j, but may go the other way', (wide, narrow, line) => {
    expect(breaks({ input: wide }, { input: narrow })).toEqual([`POST /a input${line}`]);
    expect(breaks({ input: narrow }, { input: wide })).toEqual([]);
  });

  test.each([
    [object({}), object({ a: text }), '.a: is newly required'],
    [text, { type: 'number' }, ': no longer accepts string'],
    [{ ...text, default: 'x' }, { ...text, default: 'y' }, ': its default changed'],
  ])('breaks from %j to %j', (was, now, line) => {
    expect(breaks({ input: was }, { input: now })).toEqual([`POST /a input${line}`]);
  });
});

describe("a record's field", () => {
  test.each([
    [{ type: 'text', max: 50 }, { type: 'text', max: 40 }, 'maxLength was 50 and is 40'],
    [{ type: 'integer', min: 0, max: 9 }, { type: 'integer', min: 0, max: 8 }, 'maximum was 9 and is 8'],
    [
      { type: 'choice', options: { x: '甲', y: '乙' } },
      { type: 'choice', options: { x: '甲' } },
      'no longer accepts "y"',
    ],
    [{ type: 'date' }, { type: 'date', notFuture: true }, 'notFuture is new or changed'],
  ])('breaks from %j to %j, but may go the other way', (wide, narrow, line) => {
    expect(breaks({ field: wide }, { field: narrow })).toEqual([`record thing.a: ${line}`]);
    expect(breaks({ field: narrow }, { field: wide })).toEqual([]);
  });

  test('breaks when text becomes a checked identifier', () => {
    expect(breaks({ field: { type: 'text', max: 50 } }, { field: { type: 'email' } })).toEqual([
      'record thing.a: format is new or changed',
    ]);
  });
});

describe('a reply', () => {
  test.each([
    [object({ a: text }), object({}), '.a: was removed'],
    [object({ a: text }, []), object({}), '.a: was removed'],
    [object({ a: text }), object({ a: text }, []), '.a: became optional'],
    [text, { type: ['string', 'null'] }, ': may now be null'],
    [text, { anyOf: [text, { type: 'null' }] }, ': may now be null'],
    [text, { type: 'number' }, ': may now be number'],
    [text, {}, ': may now be anything'],
    [{ type: 'integer' }, { type: 'number' }, ': may now be number'],
    [{ type: 'number', enum: [0] }, { type: 'number', enum: [1] }, ': may now be 1'],
    [
      { type: 'array', items: object({ a: text }) },
      { type: 'array', items: object({}) },
      '[].a: was removed',
    ],
    [
      { type: 'object', additionalProperties: text },
      { type: 'object', additionalProperties: { type: 'number' } },
      '.*: may now be number',
    ],
    [{ oneOf: [kind('x', { a: text }), kind('y')] }, { oneOf: [kind('x'), kind('y')] }, '.a: was removed'],
  ])('breaks from %j to %j', (was, now, line) => {
    expect(breaks({ reply: was }, { reply: now })).toEqual([`POST /a reply${line}`]);
  });

  test.each([
    [object({}), object({ a: text })],
    [object({ a: text }, []), object({ a: text })],
    [{ type: ['string', 'null'] }, text],
    [{}, text],
    [
      { ...text, enum: ['x'] },
      { ...text, enum: ['x', 'y'] },
    ],
    [
      { ...text, enum: ['x', 'y'] },
      { ...text, enum: ['x'] },
    ],
    [{ oneOf: [kind('x'), kind('y')] }, { oneOf: [kind('x'), kind('y'), kind('z')] }],
  ])('may go from %j to %j', (was, now) => expect(breaks({ reply: was }, { reply: now })).toEqual([]));
});

describe('the committed documents', () => {
  const files = [...reportsOnDisk(ROOT)].filter(([file]) => file !== HOST_REPORT);
  const documents = files.map(([, content]) => withPartsInPlace(JSON.parse(content)));

  function* fieldsIn(value, path = []) {
    for (const [key, part] of typeof value === 'object' && value ? Object.entries(value) : []) {
      if (path.at(-1) === 'properties' && path.at(-2) !== 'properties') yield [...path, key];
      yield* fieldsIn(part, [...path, key]);
    }
  }

  test('lose nothing by sharing repeated parts', () => {
    for (const document of documents.filter((each) => !JSON.stringify(each).includes('$ref')))
      expect(withPartsInPlace(withSharedParts(document))).toEqual(document);
  });

  test('break when any one field of any route goes', () => {
    const routes = documents.flatMap(({ paths }) => Object.entries(paths));
    const fields = routes.flatMap(([path, methods]) =>
      [...fieldsIn(methods)].map((place) => ({
        was: { paths: { [path]: methods } },
        place: ['paths', path, ...place],
      })),
    );
    expect(fields.length).toBeGreaterThan(5000);
    fc.assert(
      fc.property(fc.nat(fields.length - 1), (index) => {
        const { was, place } = fields[index];
        const now = JSON.parse(JSON.stringify(was));
        Reflect.deleteProperty(
          place.slice(0, -1).reduce((part, key) => part[key], now),
          place.at(-1),
        );
        expect([place, httpBreaks(was, [now]).length > 0]).toEqual([place, true]);
      }),
      { seed: 1, numRuns: 1000 },
    );
  });
});
