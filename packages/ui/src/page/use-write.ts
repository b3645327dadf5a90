import type { InputOf, Operation, OutputOf } from '@qmc/contract';
import { useAction, useCall, useFeedback } from '@qmc/shared/host';
import type { Question } from '@qmc/shared/host';
import { useRef, useState } from 'react';

interface Steps<Reply> {
  ask?: Question | false;
  /** The news of success, or what to do with the reply. A text that it returns is told too. */
  done?: string | ((reply: Reply) => unknown);
}

interface Writer {
  write: <O extends Operation>(operation: O, input: InputOf<O>, steps?: Steps<OutputOf<O>>) => void;
  busy: boolean;
}

/** For a button that asks, calls the server and tells of success. A double click makes one call. */
export function useWrite(): Writer {
  const call = useCall();
  const { confirm, success } = useFeedback();
  const running = useRef(new Set<string>());
  const [busy, setBusy] = useState(false);
  const write = useAction(async (operation: Operation, input: unknown, { ask, done }: Steps<never> = {}) => {
    const key = JSON.stringify([operation.path, input]);
    if (running.current.has(key)) return;
    running.current.add(key);
    try {
      if (ask && !(await confirm(ask))) return;
      setBusy(true);
      const reply = await call(operation, input);
      const news = typeof done === 'function' ? await done(reply as never) : done;
      if (typeof news === 'string') success(news);
    } finally {
      running.current.delete(key);
      setBusy(running.current.size > 0);
    }
  });
  return { write, busy };
}

/** The usual question before something is deleted. */
export function askToDelete(what: string, content?: string): Question {
  return { title: `删除${what}？`, content, okText: '删除', danger: true };
}
