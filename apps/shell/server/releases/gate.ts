import { Refusal } from '@qmc/server-kit';
import type { Context, Handle } from '@qmc/server-kit';
import type { Finding } from '../../contract';
import type { ReleaseRow } from '../tables';
import { finding } from './findings';
import { fitnessOf } from './fitness';
import { menuPagesOf } from './menu-pages';
import { pastTrouble } from './past-trouble';
import { damagedFiles } from './stored-files';

const MOST_NAMED = 6;

export type Purpose = 'promote' | 'rollback' | 'preview';

export interface Verdict {
  problems: Finding[];
  warnings: Finding[];
}

const PRUNED = finding(
  'files',
  '文件已被清理，重新上传同一个发布包即可恢复',
  'its files were pruned (publish the same archive again)',
);

export async function fileProblems(
  handle: Handle,
  release: ReleaseRow,
  options: { thorough: boolean },
): Promise<Finding[]> {
  if (release.prunedAt !== null) return [PRUNED];
  const [first, ...more] = await damagedFiles(handle, release, options);
  if (first === undefined) return [];
  return [
    finding(
      'files',
      `服务器上的 ${first} ${more.length > 0 ? `等 ${more.length + 1} 个文件` : ''}缺失或被改动，重新上传同一个发布包即可恢复`,
      `${first}${more.length > 0 ? ` and ${more.length} more files are` : ' is'} missing or altered on the server (publish the same archive again)`,
    ),
  ];
}

async function missingScreens(context: Context, remote: string, screens: string[]): Promise<Finding[]> {
  return (await menuPagesOf(context, remote))
    .filter(({ screen }) => !screens.includes(screen))
    .map(({ name, path, screen }) =>
      finding(
        'screen',
        `没有菜单“${name}”（${path}）指向的页面 ${screen}`,
        `it lacks the screen ${screen}, which the menu page ${path} shows`,
      ),
    );
}

/** The one gate. A rollback must not wait for a menu to be edited, so only a promotion needs every screen. */
export async function judge(handle: Handle, release: ReleaseRow, purpose: Purpose): Promise<Verdict> {
  const { runnable, problems } = await fitnessOf(handle, release);
  const always = [...(await fileProblems(handle, release, { thorough: true })), ...problems];
  const screens = await missingScreens(handle, release.remote, runnable.screens);
  const past = await pastTrouble(handle, release);
  return purpose === 'promote'
    ? { problems: [...always, ...screens], warnings: past }
    : { problems: always, warnings: [...past, ...screens] };
}

export function listFindings(findings: readonly Finding[]): { zh: string; en: string } {
  const named = findings.slice(0, MOST_NAMED);
  const rest = findings.length - named.length;
  return {
    zh: named.map(({ message }) => message).join('；') + (rest > 0 ? `；另有 ${rest} 项` : ''),
    en:
      named.map(({ messageEn }) => messageEn).join('; ') +
      (rest > 0 ? `; and ${rest} more, which qmc release check lists` : ''),
  };
}

/** Refuses, or returns the warnings. It reads every file, so call it before the transaction. */
export async function passGate(handle: Handle, release: ReleaseRow, purpose: Purpose): Promise<Finding[]> {
  const { problems, warnings } = await judge(handle, release, purpose);
  if (problems.length === 0) return warnings;
  const { zh, en } = listFindings(problems);
  const { remote, version } = release;
  throw new Refusal(409, `模块 ${remote} 的 ${version} 版未通过检查：${zh}`, {
    en: `${remote} ${version} does not pass the gate: ${en}`,
  });
}

/** For inside the transaction: pruning may have come between it and the gate. */
export function checkKept({ remote, version, prunedAt }: ReleaseRow): void {
  if (prunedAt === null) return;
  throw new Refusal(409, `模块 ${remote} 的 ${version} 版${PRUNED.message}`, {
    en: `${remote} ${version}: ${PRUNED.messageEn}`,
  });
}
