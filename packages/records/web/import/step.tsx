import { Flex, Steps } from 'antd';
import type { ReactNode } from 'react';
import type { ImportApi, ImportDetail, ImportSummary, RecordType } from '../../contract';
import type { OptionsApi } from '../options/use-chosen-options';

/** Stands for an import's id until there is one. */
export const NEW_IMPORT = 'new';

export interface StepProps {
  type: RecordType;
  api: ImportApi;
  options: OptionsApi;
  current: ImportDetail;
  /** Takes the reply to a call that moved the import on. */
  onReply: (detail: ImportDetail) => void;
  onShow: (id?: string) => void;
}

export function isRunning({ state }: ImportSummary): boolean {
  return ['checking', 'writing', 'undoing'].includes(state);
}

const STEPS = { upload: '上传文件', columns: '核对列', values: '核对取值', preview: '预览', result: '导入' };

interface Props {
  at: keyof typeof STEPS;
  /** At the other end of the footer. */
  aside?: ReactNode;
  buttons: ReactNode;
  children: ReactNode;
}

/** The frame of each step. */
export function Step({ at, aside, buttons, children }: Props): ReactNode {
  return (
    <>
      <Steps
        responsive={false}
        current={Object.keys(STEPS).indexOf(at)}
        items={Object.values(STEPS).map((title) => ({ title }))}
        style={{ margin: '8px 0 16px' }}
      />
      <div style={{ flex: 1, minHeight: 0, overflowY: 'auto', overflowWrap: 'anywhere' }}>{children}</div>
      <Flex gap={8} wrap align="center" justify="end" style={{ marginTop: 12 }}>
        <Flex gap={8} align="center" style={{ marginInlineEnd: 'auto' }}>
          {aside}
        </Flex>
        {buttons}
      </Flex>
    </>
  );
}
