import { CHANNELS } from '../../../contract';
import type { Channel, SendResult } from '../channel';

/** A provider that has stopped answering must not leave the whole list in doubt. */
const UNANSWERED_IN_A_ROW = 3;
/** A denied relay or a spent quota is worded as the refusal of one recipient. */
const REFUSED_IN_A_ROW = 10;

/** Takes a send's results round by round, and says why it should pause, if it should. */
export function obstacleWatch({ name }: Channel): (round: readonly SendResult[]) => string | undefined {
  const { provider } = CHANNELS[name];
  let unanswered = 0;
  let codes: string[] = [];
  return (round) => {
    for (const result of round) {
      unanswered = result.outcome === 'unknown' ? unanswered + 1 : 0;
      // Only a message that gets through ends a run: providers mix their codes, temporary ones included.
      if (result.outcome === 'accepted') codes = [];
      if (result.outcome === 'refused') codes.push(result.code);
    }
    const blocked = round.findLast((result) => result.outcome === 'blocked');
    if (blocked) return blocked.detail;
    if (unanswered >= UNANSWERED_IN_A_ROW)
      return `${provider}连续 ${unanswered} 次没有给出结果，请确认它正常后再继续`;
    // Not their details, which may quote an address that a reader of the log may not see.
    if (codes.length >= REFUSED_IN_A_ROW)
      return `${provider}连续 ${codes.length} 次拒绝（${[...new Set(codes)].join('、')}），请查看被拒绝的收件人，排除原因后再继续`;
    return undefined;
  };
}
