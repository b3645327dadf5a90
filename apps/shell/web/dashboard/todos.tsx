import { formatDate, URGENCIES } from '@qmc/contract';
import type { Count, Tile } from '@qmc/contract';
import { useOwnDrafts } from '@qmc/shared/drafts';
import type { ReactNode } from 'react';
import { TODO_PAGE } from '../../contract';
import { PageLink } from '../navigation/page-link';

const NOTHING = {
  loading: '正在加载…',
  known: '今天没有需要您处理的事。',
  unknown: '暂时不知道有没有待办。',
};

function linkOf({ label, count, address }: Count): ReactNode {
  return (
    <PageLink key={label} to={address}>
      <span>{label}</span>
      <strong>{count.toLocaleString('zh-CN')} 条</strong>
    </PageLink>
  );
}

function lineOf(todo: Tile): ReactNode {
  if (!todo.parts) return linkOf(todo);
  return (
    <div key={todo.label} className="parts" role="group" aria-label={todo.label}>
      <span>{todo.label}</span>
      {todo.parts.map(linkOf)}
    </div>
  );
}

function draftLink({ id, tab, title, at }: ReturnType<typeof useOwnDrafts>[number]): ReactNode {
  return (
    <PageLink key={id} to={tab}>
      <span>继续填写：{title}</span>
      <small>{formatDate(at, 'MM-DD HH:mm')} 未保存</small>
    </PageLink>
  );
}

export function Todos({
  todos,
  status,
}: {
  todos: readonly Tile[];
  status: keyof typeof NOTHING;
}): ReactNode {
  const drafts = useOwnDrafts();
  return (
    <section className="surface todos" aria-label="今日待办">
      <div className="card-heading">
        <h2>今日待办</h2>
        <PageLink to={TODO_PAGE.path}>逐条查看</PageLink>
      </div>
      {Object.entries(URGENCIES).map(([name, heading]) => {
        const lines = [
          ...(name === 'routine' ? drafts.map(draftLink) : []),
          ...todos.filter(({ urgency = 'routine' }) => urgency === name).map(lineOf),
        ];
        return (
          lines.length > 0 && (
            <div key={name} className="todo-group" role="group" aria-label={heading}>
              <h3>{heading}</h3>
              {lines}
            </div>
          )
        );
      })}
      {drafts.length + todos.length === 0 && <p>{NOTHING[status]}</p>}
    </section>
  );
}
