import { useTab } from '@qmc/shared/host';
import type { Query } from '@qmc/shared/host';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Dialog } from './dialog';
import { LoadFailed } from './load-failed';
import { Waiting } from './waiting';

// A copy of the sheet stands beside the console in the page, and on paper it is all there is.
const ON_PAPER = `
@media screen { .paper-form { display: none } }
@page { size: A4; margin: 15mm; @bottom-center { content: '第 ' counter(page) ' 页，共 ' counter(pages) ' 页'; font-size: 9pt } }
@media print {
  html, html body { height: auto !important; width: auto !important; overflow: visible !important; background: #fff !important; color-scheme: light !important }
  body > :not(.paper-form) { display: none !important }
}`;

interface Props<Sheet> {
  /** Names it after 打印. */
  what: string;
  query: Query<Sheet>;
  children: (sheet: Sheet) => ReactNode;
  onClose: () => void;
}

/** Shows what the browser will print on A4. */
export function PaperDialog<Sheet>({ what, query, children, onClose }: Props<Sheet>): ReactNode {
  const { active } = useTab();
  const { data: sheet, error, loading, refetch } = query;
  return (
    <Dialog
      title={`打印${what}`}
      width={800}
      okText="打印"
      cancelText="关闭"
      okButtonProps={{ disabled: !sheet || loading }}
      onOk={() => print()}
      onCancel={onClose}
    >
      {error && <LoadFailed what={what} cause={error.msg} onRetry={refetch} />}
      {!sheet && !error && <Waiting />}
      {sheet && <div style={{ padding: 16, background: '#fff' }}>{children(sheet)}</div>}
      {sheet &&
        active &&
        createPortal(
          <div className="paper-form">
            <style>{ON_PAPER}</style>
            {children(sheet)}
          </div>,
          document.body,
        )}
    </Dialog>
  );
}
