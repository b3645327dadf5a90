import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, jest, test } from '@jest/globals';
import { useRepository } from '../testing/repository';
import { checkReports, writeReports } from './keep-reports';
import { CORRECTION, readIfThere } from './report-files';

const FILE = 'apps/domain/openapi.json';
const BREAKS = 'would break an earlier client';
const repository = useRepository();
const printed = jest.spyOn(console, 'log').mockImplementation(() => undefined);

const textOf = (routes) =>
  JSON.stringify({
    paths: Object.fromEntries([...routes].map((name) => [`/${name}`, { get: { responses: {} } }])),
  });
const check = (routes) => () => checkReports(repository.root, new Map([[FILE, textOf(routes)]]));
const write = (routes, reason?) => writeReports(repository.root, new Map([[FILE, textOf(routes)]]), reason);
const commit = (routes) => repository.commit({ [FILE]: textOf(routes) });

beforeEach(() => {
  commit('abc');
  repository.write({ 'scripts/api/api.ts': '' });
});

test('an addition fails the check until the reports are rewritten', () => {
  expect(check('abcd')).toThrow(`Out of date: ${FILE}; run npm run api`);
  expect(write('abcd')).toEqual([FILE]);
  expect(check('abcd')).not.toThrow();
});

test('a break is named, and the reports are not rewritten', () => {
  expect(() => write('ab')).toThrow(BREAKS);
  expect(printed).toHaveBeenLastCalledWith('GET /c: was removed');
  expect(readIfThere(repository.root, FILE)).toBe(textOf('abc'));
});

test('a break fails the check even if the reports were made to agree, some commits ago', () => {
  repository.write({ [FILE]: textOf('ab') });
  expect(check('ab')).toThrow(BREAKS);
  repository.git('rm', '--force', FILE);
  repository.commit();
  commit('ab');
  commit('abd');
  expect(check('abd')).toThrow(BREAKS);
});

test('what was never committed may be taken back', () => {
  write('abcd');
  expect(write('abc')).toEqual([FILE]);
});

test("a merge is compared with its base, and not with the branch's own steps", () => {
  repository.git('switch', '--create', 'work');
  commit('abcx');
  commit('abd');
  repository.git('switch', 'main');
  repository.git('merge', '--no-ff', '--no-edit', 'work');
  expect(check('abd')).toThrow(BREAKS);
  expect(printed).toHaveBeenLastCalledWith('GET /c: was removed');
});

test('a correction accepts the breaks that it lists, and no later one', () => {
  expect(() => write('abc', 'No need')).toThrow('nothing to accept');
  write('ab', 'It leaked');
  write('a', 'Both leaked');
  expect(JSON.parse(readIfThere(repository.root, CORRECTION))).toEqual({
    reason: 'Both leaked',
    breaks: ['GET /b: was removed', 'GET /c: was removed'],
  });
  expect(check('a')).not.toThrow();
  repository.commit();
  expect(check('a')).not.toThrow();
  commit('d');
  expect(check('d')).toThrow(BREAKS);

  write('d', 'Committed already');
  repository.commit();
  expect(check('d')).not.toThrow();
});

test('without git, a break is found against the files', () => {
  rmSync(join(repository.root, '.git'), { recursive: true });
  expect(() => write('ab')).toThrow(BREAKS);
  expect(check('abc')).not.toThrow();
});
