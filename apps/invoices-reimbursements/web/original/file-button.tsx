import { Callout, FileChooser, PLAIN_LIST } from '@qmc/ui';
import { Button } from 'antd';
import type { ButtonProps } from 'antd';
import type { ReactNode } from 'react';
import type { FileDrop } from './use-file-drop';

export function FileButton({ files, ...button }: ButtonProps & { files: FileDrop }): ReactNode {
  return (
    <FileChooser multiple accept=".xml,.ofd,.pdf,.zip,.jpg,.jpeg,.png" onChosen={files.drop}>
      <Button {...button} />
    </FileChooser>
  );
}

export function RefusedFiles({ files: { refused, dismiss } }: { files: FileDrop }): ReactNode {
  if (refused.length === 0) return null;
  return (
    <Callout
      type="error"
      action={
        <Button size="small" onClick={dismiss}>
          知道了
        </Button>
      }
      flush
    >
      <ul style={{ ...PLAIN_LIST, maxHeight: 90, overflow: 'auto', overflowWrap: 'anywhere' }}>
        {refused.map(({ fileName, message }, index) => (
          <li key={index}>
            “{fileName}”没有录入：{message}
          </li>
        ))}
      </ul>
    </Callout>
  );
}
