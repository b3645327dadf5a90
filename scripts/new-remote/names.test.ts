import { beforeAll, expect, test } from '@jest/globals';
import { describeServer } from '../api/server-description';
import { namesOf, refuseTakenFolder, refuseTakenOnServer } from './names';

let server;
beforeAll(async () => {
  server = await describeServer();
});

function accept(name, label?) {
  const names = namesOf(name, label);
  refuseTakenFolder(names);
  refuseTakenOnServer(names, server);
  return names;
}

test('a name gives the record type and the screen, and is the label unless there is one', () => {
  expect(accept('iso-9001-samples')).toEqual({
    name: 'iso-9001-samples',
    camel: 'iso9001Samples',
    Pascal: 'Iso9001Samples',
    label: 'iso-9001-samples',
  });
  expect(accept('iso-9001-samples', '　样品 ').label).toBe('样品');
});

test.each([
  ...['', '培训', 'Training', 'a_b', 'a b', '9a', 'a-', 'a--b', '../a', 'a\n'].map((name) => [
    name,
    'is not a name',
  ]),
  ['a'.repeat(41), 'at most 40 characters'],
  ...[
    'class',
    'await',
    'package',
    'constructor',
    'record',
    'index',
    'testing',
    'modules',
    'pg-class',
    'nul',
  ].map((name) => [name, 'is a reserved word']),
  ['shell', 'the app shell'],
  ['usersroles', 'the app users-roles'],
  ['ui', 'the package ui'],
  ['dictionary-entry', 'the record type dictionaryEntry'],
  ['api-token', 'the table api_token'],
  ['dict', 'the route /dict'],
  ['ops', 'the route /ops'],
  ['assets', 'the route /assets'],
  ['login', 'the route /login'],
  ['template', 'the API routes of template'],
])('%j is refused: %s', (name, message) => {
  expect(() => accept(name)).toThrow(message);
});

test.each([' ', '长'.repeat(21), '一\n二', '一/二'])('the label %j is refused', (label) => {
  expect(() => accept('iso-9001-samples', label)).toThrow('--label takes');
});
