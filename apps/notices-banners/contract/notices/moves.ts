import { PUBLISH_NOTICES, WRITE_NOTICES } from './notice';
import type { notice, Notice } from './notice';

type Fields = typeof notice.fields;

interface From {
  stage?: readonly (keyof Fields['stage']['options'])[];
  status?: readonly (keyof Fields['status']['options'])[];
}

const TAKEN_DOWN: From = { stage: ['final'], status: ['withdrawn', 'expired'] };

/** The transition table: each move starts from any of these states. */
const MOVES = {
  write: [{ stage: ['draft', 'rejected', 'final'] }],
  submit: [{ stage: ['draft', 'rejected'] }, TAKEN_DOWN],
  recall: [{ stage: ['reviewing'] }],
  reject: [{ stage: ['reviewing'] }],
  publish: [{ stage: ['draft', 'rejected', 'reviewing', 'scheduled'] }, TAKEN_DOWN],
  unschedule: [{ stage: ['scheduled'] }],
  withdraw: [{ status: ['published'] }],
  discard: [{ stage: ['draft', 'rejected'], status: ['published', 'withdrawn', 'expired'] }],
} satisfies Record<string, From[]>;

export type Move = keyof typeof MOVES;
export type NoticeState = Pick<Notice, 'stage' | 'status'>;

export function permissionFor(move: Move): string {
  return ['reject', 'publish', 'withdraw'].includes(move) ? PUBLISH_NOTICES : WRITE_NOTICES;
}

export function canMove(move: Move, { stage, status }: NoticeState): boolean {
  const allows = (values: readonly string[] | undefined, value: string): boolean =>
    values?.includes(value) ?? true;
  return MOVES[move].some((from: From) => allows(from.stage, stage) && allows(from.status, status));
}

/** Public, or on its way there: where it runs is then a reviewer's decision, and it cannot be deleted. */
export function isUnderWay(state: NoticeState): boolean {
  return state.status === 'published' || !canMove('write', state);
}
