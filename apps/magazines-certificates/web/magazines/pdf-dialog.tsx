import { UploadDialog } from '@qmc/records/web';
import type { AddressedFile, UploadRules } from '@qmc/records/web';
import { useAction, useCall } from '@qmc/shared/host';
import { Dialog } from '@qmc/ui';
import { Spin } from 'antd';
import { useState } from 'react';
import type { ReactNode } from 'react';
import {
  COVER,
  magazineApi,
  PDF_HEAD_BYTES,
  PDF_TAIL_BYTES,
  pdfHeadProblem,
  pdfTailProblem,
} from '../../contract';
import type { Magazine } from '../../contract';
import { useCover } from './use-cover';

const RULES: UploadRules = {
  accept: '.pdf',
  formats: 'PDF 文件',
  problemOf: async (file) =>
    pdfHeadProblem(file.name, await file.slice(0, PDF_HEAD_BYTES).text()) ??
    pdfTailProblem(await file.slice(-PDF_TAIL_BYTES).text()),
};

/** An issue that has no cover gets its PDF's first page for one. */
export function PdfDialog({ issue, onClose }: { issue: Magazine; onClose: () => void }): ReactNode {
  const call = useCall();
  const setCover = useCover(issue.id);
  const [isUploaded, setUploaded] = useState(false);
  const finish = useAction(async ({ address }: AddressedFile) => {
    setUploaded(true);
    try {
      // Asked only now, as a colleague may have added one during a long upload.
      const files = await call(magazineApi.selectShownFiles, { recordIds: [issue.id] });
      if (!files.some(({ picture }) => picture === COVER)) await setCover(address);
    } finally {
      onClose();
    }
  });
  return isUploaded ? (
    <Dialog title="正在准备封面" width={360} footer={null} closable={false}>
      <Spin style={{ display: 'block', margin: 24 }} />
    </Dialog>
  ) : (
    <UploadDialog
      api={magazineApi}
      record={issue}
      rules={RULES}
      onClose={(file) => (file ? finish(file) : onClose())}
    />
  );
}
