import type { FieldProblem } from '@qmc/contract';
import { isHigher, levelsBeyond, settingOf } from '@qmc/magazines-certificates/contract';
import { loadSchemes } from '@qmc/magazines-certificates/services';
import { nameOf, recordAddress } from '@qmc/records/contract';
import { addRecord, applyAction } from '@qmc/records/server';
import type { ActionValues } from '@qmc/records/server';
import { announce, invalidField, notify, withAllRights } from '@qmc/server-kit';
import type { Context, WriteContext } from '@qmc/server-kit';
import { assessment, ASSESSMENTS_PAGE, finding, RESULTS } from '../../contract';
import type { Assessment, Result } from '../../contract';
import { currentOf, loadHoldings, problemOfKind } from '../cases/application';
import { endStage } from '../cases/steps';
import { loadAssessors } from '../impartiality';
import { enterResult } from './register';

export interface Decision {
  result: string;
  level?: string | null;
  reason?: string | null;
  happenedOn?: string | null;
}

interface Choices {
  /** Those that a case may pass at instead. An upgrade must still end above what is held. */
  lowerLevels: (record: Assessment) => string[];
  problemOf: (record: Assessment, decision: Decision) => FieldProblem | undefined;
}

export async function loadChoices(context: Context, cases: readonly Assessment[]): Promise<Choices> {
  const [schemes, holdingsOf] = [await loadSchemes(context), await loadHoldings(context, cases)];
  const lowerLevels: Choices['lowerLevels'] = (record) => {
    const [rules, held] = [schemes.get(record.schemeId), currentOf(holdingsOf(record))];
    if (!rules) return [];
    return levelsBeyond(rules, record.level, 'downgrade').filter(
      (level) => record.kind !== 'upgrade' || !held || isHigher(rules, level, held.level),
    );
  };
  function problemOf(record: Assessment, { result, level, reason }: Decision): FieldProblem | undefined {
    const wrong = (message: string): FieldProblem => ({ field: 'result', message });
    const [held, lower] = [currentOf(holdingsOf(record)), lowerLevels(record)];
    const reworks = settingOf(schemes.get(record.schemeId), 'reworks');
    if (result === 'rework' && (record.reworks ?? 0) >= reworks)
      return wrong(`方案只允许评审后整改 ${reworks} 次，请改选其他结论`);
    if (result === 'lowered' && lower.length === 0) return wrong('没有可以降到的等级，请改选其他结论');
    if (result === 'lowered' && !lower.includes(level ?? ''))
      return { field: 'level', message: `请选择降为哪一级：${lower.join('、')}` };
    if (result !== 'passed' && !reason)
      return { field: 'reason', message: result === 'rework' ? '请填写整改要求' : '请填写理由' };
    if (result === 'failed' || result === 'rework') return undefined;
    // What the enterprise holds may have changed since it applied.
    const granted = result === 'lowered' && record.kind !== 'surveillance' ? String(level) : record.level;
    const rules = schemes.get(record.schemeId);
    const outdated = rules && problemOfKind({ ...record, level: granted }, rules, holdingsOf(record));
    if (outdated) return wrong(`申请已不符合条件，不能通过：${outdated.message}`);
    return result === 'lowered' && record.kind === 'surveillance' && held?.status !== 'valid'
      ? wrong('证书已暂停，请先恢复它，再降级')
      : undefined;
  }
  return { lowerLevels, problemOf };
}

/** Carries a decision out. The caller has checked who takes it, and holds the lock of cases. */
export async function decide(
  context: WriteContext,
  record: Assessment,
  decision: Decision,
  where = '',
): Promise<Assessment> {
  const problem = (await loadChoices(context, [record])).problemOf(record, decision);
  if (problem) throw invalidField(problem.field, problem.message);
  const { result, reason, happenedOn } = decision;
  const action = result === 'rework' ? 'rework' : result === 'failed' ? 'fail' : 'pass';
  const grantedLevel = result === 'lowered' ? String(decision.level) : record.level;
  const note =
    [where, result === 'lowered' && `降为${grantedLevel}`, reason].filter(Boolean).join('，') || null;
  const next = await endStage(context, record, { action, happenedOn, note });
  let values: ActionValues<typeof assessment>;
  if (action === 'rework') {
    // As a major finding, the demand must be met and verified before the next report.
    await addRecord(
      withAllRights(context),
      finding,
      { assessmentId: record.id, severity: 'major', fact: String(reason), origin: 'review' },
      { unitId: record.unitId },
    );
    await announce(context, finding.name);
    values = { reworks: (record.reworks ?? 0) + 1 };
  } else {
    const entered = await enterResult(context, record, { result, level: grantedLevel, reason });
    values = { decidedOn: next.stageFrom, ...(action === 'pass' && { grantedLevel }), ...entered };
  }
  await notify(context, (await loadAssessors(context, [record]))(record.id), {
    level: action === 'pass' ? 'success' : 'warning',
    title: `${nameOf(assessment, record)}的结论：${RESULTS[result as Result]}`,
    body: note ?? undefined,
    address: recordAddress(ASSESSMENTS_PAGE, record.id),
  });
  return applyAction(context, assessment, action, record, { ...next, ...values, note });
}
