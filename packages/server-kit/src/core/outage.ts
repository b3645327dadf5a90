import { isBusy, isConnectionLost } from '@qmc/database';
import { ObjectStoreError } from '../storage/object-store';
import { Refusal } from './refusal';

// SQLite reports a full disk as SHMSIZE when it is the log's index that cannot grow.
const FULL = ['ENOSPC', 'EDQUOT', 'SQLITE_FULL', 'SQLITE_IOERR_SHMSIZE', '53100'];

/** What to tell a user whose work failed for a cause that passes, and is no fault of theirs or the program's. */
export function outageOf(error: unknown): Refusal | undefined {
  if (FULL.includes(String((error as NodeJS.ErrnoException | undefined)?.code)))
    return new Refusal(503, '服务器的磁盘已满，请联系管理员腾出空间', {
      en: "The server's disk is full; free some space and try again",
    });
  if (isBusy(error))
    return new Refusal(503, '数据库正忙，请稍后重试', { en: 'The database is busy; try again' });
  // It may have committed, and only its answer been lost.
  if (isConnectionLost(error))
    return new Refusal(503, '暂时连不上数据库，请稍后重试；如果刚才在保存，请先核对是否已存上', {
      en: 'The database cannot be reached; try again, but check first whether a write went through',
    });
  if (error instanceof ObjectStoreError)
    return new Refusal(503, `文件存储${error.isFull ? '已满' : '暂时不可用'}，请稍后重试或联系管理员`, {
      en: error.message,
    });
  return undefined;
}
