import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';
import { DASHBOARD_PAGE, isPagePath, LOGIN_PATH, USER_CENTER_PAGE } from '@qmc/shell/contract';
import type { ServerDescription } from '../api/server-description';
import { ROOT } from '../workspace';

export interface Names {
  /** The folder, the package, the remote and the menu's path. */
  name: string;
  /** The record type, its table and its permissions. */
  camel: string;
  Pascal: string;
  label: string;
}

/** Leaves room in PostgreSQL's 63 characters for the names of indexes. */
const LONGEST_NAME = 40;
/** As the menu editor allows. */
const LONGEST_LABEL = 20;

const RESERVED = [
  // The tools treat these folders and files specially.
  /^(dist|index|testing|test-results|scripts|qmc-data|qmc-demo-data)$/,
  // The new files and apps/server/src/modules.ts use these, or what would be made of them.
  /^(define|record|lists|listed|migrations|modules|list-menu-page|record-(permissions|routes|search))$/,
  /^(undefined|require|exports)$/,
  // The databases keep these prefixes, and Windows these file names.
  /^(sqlite-|pg-|(con|prn|aux|nul|(com|lpt)\d)$)/,
];
const SHELL_PATHS = [LOGIN_PATH, DASHBOARD_PAGE.path, USER_CENTER_PAGE.path, '/redirect'];

function isKeyword(word: string): boolean {
  try {
    new Script(`'use strict'; async () => { let ${word}; }`);
    return word in Object.prototype;
  } catch {
    return true;
  }
}

function labelOf(typed: string): string {
  const label = typed.trim();
  // It also names exported files and their sheets.
  if (label === '' || label.length > LONGEST_LABEL || /[\p{C}\p{Zl}\p{Zp}\\/:*?"<>|[\]]/u.test(label))
    throw new Error(
      `--label takes 1 to ${LONGEST_LABEL} characters on one line, and none of \\ / : * ? " < > | [ ]`,
    );
  return label;
}

/** Refuses what could be no domain's name, whatever exists. */
export function namesOf(name: string, label?: string): Names {
  if (name.length > LONGEST_NAME) throw new Error(`A name has at most ${LONGEST_NAME} characters`);
  if (!/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(name))
    throw new Error(
      `${JSON.stringify(name)} is not a name; use lower-case English words joined by hyphens, as in training-courses, and give a Chinese name with --label`,
    );
  const Pascal = name.replace(/(?:^|-)(\w)/g, (_all, letter: string) => letter.toUpperCase());
  const camel = name.charAt(0) + Pascal.slice(1);
  if (isKeyword(camel) || RESERVED.some((pattern) => pattern.test(name)))
    throw new Error(`${name} is a reserved word; choose another name`);
  return { name, camel, Pascal, label: label === undefined ? name.slice(0, LONGEST_LABEL) : labelOf(label) };
}

/** `login-log`, `loginLog` and `login_log` would be one table. */
function folded(name: string): string {
  return name.replace(/[-_]/g, '').toLowerCase();
}

function refuseClash({ name }: Names, taken: Record<string, readonly string[]>): void {
  for (const [kind, names] of Object.entries(taken)) {
    const clash = names.find((each) => folded(each.replace(/^\//, '')) === folded(name));
    if (clash) throw new Error(`${name} is taken by the ${kind} ${clash}; choose another name`);
  }
}

export function refuseTakenFolder(names: Names): void {
  refuseClash(names, { app: readdirSync(join(ROOT, 'apps')), package: readdirSync(join(ROOT, 'packages')) });
}

export function refuseTakenOnServer(names: Names, server: ServerDescription): void {
  const paths = [
    ...server.menuPaths,
    ...SHELL_PATHS,
    ...(isPagePath(`/${names.name}`) ? [] : [`/${names.name}`]),
  ];
  refuseClash(names, {
    'record type': server.domains.flatMap(({ records }) => records.map(({ name }) => name)),
    table: server.tables,
    'permissions of': server.permissions.map((code) => code.replace(/:.*/, '')),
    route: paths.map((path) => `/${path.split('/')[1] ?? ''}`),
    'API routes of': Object.keys(server.openApi.paths).flatMap(
      (path) => /^\/api\/\w+Manage\/(\w+)/.exec(path)?.[1] ?? [],
    ),
  });
}
