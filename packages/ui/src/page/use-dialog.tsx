import { useState } from 'react';
import type { ComponentType, ReactNode } from 'react';

/** What a dialog calls when it has finished: with its result, or with nothing if it was cancelled. */
type Close<Props> = Props extends { onClose: infer Handler } ? Handler : never;

export interface DialogControl<Props> {
  open: (props: Omit<Props, 'onClose'>) => void;
  /** Render this. It is undefined while the dialog is closed. */
  element: ReactNode;
}

/** Keeps a dialog's props while it is open. Give it an `onDemand` component to keep its code off the first page. */
export function useDialog<Props extends { onClose: (result?: never) => void }>(
  Component: ComponentType<Props>,
  onClosed?: Close<Props>,
): DialogControl<Props> {
  const [given, setGiven] = useState<Omit<Props, 'onClose'>>();
  const onClose: Props['onClose'] = (result) => {
    setGiven(undefined);
    (onClosed as Props['onClose'] | undefined)?.(result);
  };
  return { open: setGiven, element: given && <Component {...({ ...given, onClose } as Props)} /> };
}
