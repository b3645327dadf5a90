import { refetchAll, useConsoleDispatch, useConsoleState } from '@qmc/shared/store';
import { onDemand } from '@qmc/ui';
import { useEffect, useState } from 'react';
import type { ReactNode } from 'react';
import { namePage } from '../page';

const RequiredEnrolment = onDemand(() => import('../user-center/required-enrolment'), 'RequiredEnrolment');

/** Stops a user whose role requires a second factor. Pages that are already open stay, with what was typed. */
export function EnrolmentGate({ children }: { children: ReactNode }): ReactNode {
  const dispatch = useConsoleDispatch();
  const mustEnrol = useConsoleState((state) => state.user.mustEnrol);
  const { title, logo } = useConsoleState((state) => state.settings);
  const [entered, setEntered] = useState(!mustEnrol);
  // It outlasts `mustEnrol`, as the recovery codes come after the enrolment.
  const [open, setOpen] = useState(mustEnrol);
  if (mustEnrol && !open) setOpen(true);
  useEffect(() => {
    if (!entered) namePage('两步验证', { title, logo });
  }, [entered, title, logo]);

  const onDone = (): void => {
    setOpen(false);
    setEntered(true);
    dispatch(refetchAll());
  };
  return (
    <>
      {entered ? children : <p className="starting">请先设置两步验证。如果没有出现设置窗口，请刷新页面。</p>}
      {open && <RequiredEnrolment onDone={onDone} />}
    </>
  );
}
