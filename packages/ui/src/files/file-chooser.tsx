import { useRef } from 'react';
import type { ReactNode } from 'react';

interface Props {
  accept?: string;
  multiple?: boolean;
  onChosen: (file: File) => void;
  children: ReactNode;
}

/** Makes the button inside it open the browser's chooser, and hands over each chosen file. */
export function FileChooser({ onChosen, children, ...given }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const take = ({ target }: { target: HTMLInputElement }): void => {
    for (const file of [...(target.files ?? [])]) onChosen(file);
    // So that choosing the same file again counts as a change.
    target.value = '';
  };
  return (
    <>
      <span onClick={() => input.current?.click()}>{children}</span>
      <input ref={input} type="file" style={{ display: 'none' }} {...given} onChange={take} />
    </>
  );
}
