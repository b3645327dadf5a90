import { isErrorBody, NO_ANSWER } from '@qmc/contract';
import { useAction, useUpload } from '@qmc/shared/host';
import { useRef, useState } from 'react';
import { entryApi, MAX_INVOICE_FILE_BYTES } from '../../contract';
import type { Receipt } from '../../contract';

export const MAX_FILE_MB = MAX_INVOICE_FILE_BYTES / 2 ** 20;
const LISTED_HERE = { handles: [409, 413, 422, 500, NO_ANSWER] };

export interface FileDrop {
  drop: (file: File) => void;
  /** Files that are still to be read. */
  left: number;
  refused: Receipt['refused'];
  dismiss: () => void;
}

/** Reads files one after another. One that fails is listed, and the rest go on. */
export function useFileDrop(onRead?: (originalIds: string[]) => unknown): FileDrop {
  const { send } = useUpload(entryApi.read);
  const [left, setLeft] = useState(0);
  const [refused, setRefused] = useState<Receipt['refused']>([]);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function read(file: File): Promise<Receipt> {
    const refusal = (message: string): Receipt => ({
      originalIds: [],
      refused: [{ fileName: file.name, message }],
    });
    if (file.size > MAX_INVOICE_FILE_BYTES) return refusal(`文件超过 ${MAX_FILE_MB} MB 的上限`);
    // A dropped folder looks like a file until it is read, and its upload would fail as a network error.
    const firstByte = file.slice(0, 1).arrayBuffer();
    if (!(await firstByte.catch(() => undefined)))
      return refusal('无法读取；如果是文件夹，请打开后选择其中的文件');
    return send(file, {}, LISTED_HERE).catch((error: unknown) => {
      if (!isErrorBody(error)) throw error;
      return refusal(error.msg);
    });
  }

  const drop = useAction((file: File) => {
    setLeft((now) => now + 1);
    const turn = queue.current
      .then(() => read(file))
      .then((receipt) => {
        setRefused((now) => [...now, ...receipt.refused]);
        return receipt.originalIds.length > 0 ? onRead?.(receipt.originalIds) : undefined;
      })
      .finally(() => setLeft((now) => now - 1));
    queue.current = turn.catch(() => undefined);
    return turn;
  });
  return { drop, left, refused, dismiss: () => setRefused([]) };
}
