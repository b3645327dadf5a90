import { Upload } from 'antd';
import type { UploadProps } from 'antd';
import type { ReactNode } from 'react';

type Props = Pick<UploadProps, 'accept' | 'multiple' | 'children'> & { onChosen: (file: File) => void };

/** Hands each chosen file to the caller. antd neither uploads nor lists it. */
export function FileChooser({ onChosen, ...upload }: Props): ReactNode {
  const take = (file: File): false => {
    onChosen(file);
    return false;
  };
  return <Upload {...upload} fileList={[]} beforeUpload={take} />;
}
