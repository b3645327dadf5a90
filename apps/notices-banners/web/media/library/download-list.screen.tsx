import type { ReactNode } from 'react';
import { downloadApi } from '../../../contract';
import { LibraryPage } from './library-page';

export default function DownloadList(): ReactNode {
  return (
    <LibraryPage
      api={downloadApi}
      columns={['downloadCount']}
      rules={{ formats: '图片、PDF、OFD、Office 或 WPS 文档、文本或压缩包' }}
      renderFile={({ fileName }, { address }) => (
        <a
          href={address}
          download={fileName}
          title={fileName ?? ''}
          style={{ overflow: 'hidden', textOverflow: 'ellipsis' }}
        >
          {fileName}
        </a>
      )}
    />
  );
}
