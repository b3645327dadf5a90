import { Flex } from 'antd';
import type { ReactNode } from 'react';
import type { Review } from '../../contract';
import { OriginalViewer } from '../original/original-viewer';
import { InvoiceFacts } from './invoice-facts';

/** An invoice's original beside its fields. */
export function ReviewView({ review, children }: { review: Review; children?: ReactNode }): ReactNode {
  return (
    <Flex gap={16} wrap>
      <div style={{ flex: '3 1 400px', minWidth: 0 }}>
        <OriginalViewer key={review.invoice.id} originals={review.originals} />
      </div>
      <div style={{ flex: '2 1 280px', minWidth: 0 }}>
        <InvoiceFacts review={review} />
        {children}
      </div>
    </Flex>
  );
}
