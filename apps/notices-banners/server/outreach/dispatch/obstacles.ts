import { CHANNELS } from '../../../contract';
import type { Channel, SendResult } from '../channel';

/** A provider that has stopped answering must not leave the whole list in doubt. */
const UNANSWERED_IN_A_ROW = 3;
/** A denied relay or a spent quota is worded as the refusal of one recipient. */
const REFUSED_IN_A_ROW = 20;

/** Takes a send's results round by round, and says why it should pause, if it should. */
export function obstacleWatch({ name }: Channel): (round: readonly SendResult[]) => string | undefined {
  const { provider } = CHANNELS[name];
  let last: SendResult | undefined;
  let inARow = 0;
  const kindOf = (result?: SendResult): string | undefined =>
    result?.outcome === 'refused' ? `refused ${result.code}` : result?.outcome;
  return (round) => {
    for (const result of round) {
      inARow = kindOf(result) === kindOf(last) ? inARow + 1 : 1;
      last = result;
    }
    const blocked = round.findLast((result) => result.outcome === 'blocked');
    if (blocked) return blocked.detail;
    if (last?.outcome === 'unknown' && inARow >= UNANSWERED_IN_A_ROW)
      return `${provider}连续 ${inARow} 次没有给出结果，请确认它正常后再继续`;
    // Not its detail, which may quote an address that a reader of the log may not see.
    if (last?.outcome === 'refused' && inARow >= REFUSED_IN_A_ROW)
      return `${provider}连续 ${inARow} 次以同样的原因（${last.code}）拒绝，请查看被拒绝的收件人，排除原因后再继续`;
    return undefined;
  };
}
