import { formatDate } from '@qmc/contract';
import type { Count, Tile } from '@qmc/contract';
import { useOwnDrafts } from '@qmc/shared/drafts';
import type { ReactNode } from 'react';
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
      <h2>今日待办</h2>
      {drafts.map(({ id, tab, title, at }) => (
        <PageLink key={id} to={tab}>
          <span>继续填写：{title}</span>
          <small>{formatDate(at, 'MM-DD HH:mm')} 未保存</small>
        </PageLink>
      ))}
      {todos.map((todo) =>
        todo.parts ? (
          <div key={todo.label} className="parts" role="group" aria-label={todo.label}>
            <span>{todo.label}</span>
            {todo.parts.map(linkOf)}
          </div>
        ) : (
          linkOf(todo)
        ),
      )}
      {drafts.length + todos.length === 0 && <p>{NOTHING[status]}</p>}
    </section>
  );
}
