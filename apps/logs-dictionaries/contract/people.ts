import type { LogEntry } from './log-api';

const NOBODY = new Map([
  ['(system)', '系统'],
  ['(visitor)', '访客'],
]);

/** Who acted: a person by name and login, or else the system. */
export function actorOf({ accountName, login }: Pick<LogEntry, 'accountName' | 'login'>): string {
  return accountName === null ? (NOBODY.get(login) ?? login) : `${accountName}（${login}）`;
}
