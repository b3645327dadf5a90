import { Upload } from 'antd';
import type { ReactNode } from 'react';
import { Muted } from '../page/muted';

interface Props {
  accept?: string;
  hint: ReactNode;
  onChosen: (file: File) => void;
}

export function FileDrop({ accept, hint, onChosen }: Props): ReactNode {
  return (
    <Upload.Dragger
      // It only narrows the chooser: a wrong file that is dropped gets a message, not silence.
      accept={accept && { format: accept, filter: () => true }}
      fileList={[]}
      beforeUpload={(file) => {
        onChosen(file);
        return false;
      }}
    >
      <p style={{ margin: '24px 0 8px', fontSize: 16 }}>点击选择文件，或把文件拖到这里</p>
      <p style={{ margin: '0 0 24px' }}>
        <Muted>{hint}</Muted>
      </p>
    </Upload.Dragger>
  );
}
