import type { ReactNode } from 'react';
import './problem.css';

interface Props {
  icon: ReactNode;
  title: string;
  text: string;
  role?: 'alert';
  children: ReactNode;
}

/** A page that says what went wrong. It is part of the first download, so it works when nothing else loads. */
export function Problem({ icon, title, text, role, children }: Props): ReactNode {
  return (
    <div className="problem" role={role}>
      <div className="problem-icon">{icon}</div>
      <h2>{title}</h2>
      <p>{text}</p>
      {children}
    </div>
  );
}
