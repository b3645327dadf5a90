import { useRef, useState } from 'react';
import type { SubmitEvent } from 'react';
import { messageOf } from './post';

/** Refuses a submission before it is sent. */
type Check = (text: (name: string) => string) => [field: string, message: string] | undefined;

interface Submission {
  check: Check;
  send: (text: (name: string) => string) => Promise<void>;
  /** Names the field to return to. */
  failed: (error: unknown) => string;
}

interface Submit {
  busy: boolean;
  problem: string | undefined;
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

export function useSubmit({ check, send, failed }: Submission): Submit {
  const [busy, setBusy] = useState(false);
  const [problem, setProblem] = useState<string>();
  const sending = useRef(false);

  const onSubmit: Submit['onSubmit'] = (event) => {
    event.preventDefault();
    if (sending.current) return;
    const form = event.currentTarget;
    const data = new FormData(form);
    const text = (name: string): string => (data.get(name) as string | null) ?? '';
    const refuse = (field: string, message: string): void => {
      setProblem(message);
      form.querySelector<HTMLInputElement>(`[name="${field}"]`)?.select();
    };

    const mistake = check(text);
    if (mistake) {
      refuse(...mistake);
      return;
    }
    sending.current = true;
    setBusy(true);
    // After a success the form stays busy until it is replaced.
    send(text).catch((error: unknown) => {
      sending.current = false;
      setBusy(false);
      refuse(failed(error), messageOf(error));
    });
  };
  return { busy, problem, onSubmit };
}
