import { useQuery, useTab } from '@qmc/shared/host';
import { Dialog, LoadFailed, Waiting } from '@qmc/ui';
import type { ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { selectSheet } from '../../contract';
import { PaperForm } from './paper-form';

// A copy of the form stands beside the console in the page, and on paper it is all there is.
const ON_PAPER = `
@media screen { .paper-form { display: none } }
@page { size: A4; margin: 15mm; @bottom-center { content: '第 ' counter(page) ' 页，共 ' counter(pages) ' 页'; font-size: 9pt } }
@media print {
  html, html body { height: auto !important; width: auto !important; overflow: visible !important; background: #fff !important; color-scheme: light !important }
  body > :not(.paper-form) { display: none !important }
}`;

export function PrintDialog({ id, onClose }: { id: string; onClose: () => void }): ReactNode {
  const { active } = useTab();
  const { data: sheet, error, loading, refetch } = useQuery(selectSheet, { id }, { quiet: true });
  return (
    <Dialog
      title="打印报销单"
      width={800}
      okText="打印"
      cancelText="关闭"
      okButtonProps={{ disabled: !sheet || loading }}
      onOk={() => print()}
      onCancel={onClose}
    >
      {error && <LoadFailed what="报销单" cause={error.msg} onRetry={refetch} />}
      {!sheet && !error && <Waiting />}
      {sheet && (
        <div style={{ padding: 16, background: '#fff' }}>
          <PaperForm sheet={sheet} />
        </div>
      )}
      {sheet &&
        active &&
        createPortal(
          <div className="paper-form">
            <style>{ON_PAPER}</style>
            <PaperForm sheet={sheet} />
          </div>,
          document.body,
        )}
    </Dialog>
  );
}
