import { formatSize } from '@qmc/contract';
import type { Operation } from '@qmc/contract';
import { Callout, FileDialog } from '@qmc/ui';
import type { ReactNode } from 'react';
import { nameOf } from '../../contract';
import type { MainFileApi, RecordType } from '../../contract';
import { fileAddress } from './use-shown-files';
import type { AddressedFile } from './use-shown-files';

export interface UploadRules {
  accept?: string;
  formats: string;
  problemOf?: (file: File) => Promise<string | undefined>;
}

interface Props {
  api: MainFileApi & { type: RecordType; file: Operation };
  record: { id: string; status: string };
  rules: UploadRules;
  onClose: (uploaded?: AddressedFile) => void;
}

export function UploadDialog({ api, record, rules, onClose }: Props): ReactNode {
  const limit = formatSize(api.maxBytes).replace(/\.0+/, '');
  const isPublic = record.status === 'published';
  const tooLarge = ({ name, size }: File): string =>
    `“${name}”有 ${formatSize(size)}，超过 ${limit} 的上限，请压缩或分成几个后再上传`;
  return (
    <FileDialog
      title={`${nameOf(api.type, record)}的文件`}
      operation={api.upload}
      fieldsOf={({ name }) => ({ recordId: record.id, fileName: name })}
      accept={rules.accept}
      hint={`${rules.formats}，不超过 ${limit}`}
      problemOf={(file) => (file.size > api.maxBytes ? tooLarge(file) : rules.problemOf?.(file))}
      onSent={(stored, { name }) => {
        onClose({ ...stored, address: fileAddress(api, stored.id) });
        return `已上传“${name}”${isPublic ? '' : '，发布后才会在网站上显示'}`;
      }}
      onClose={onClose}
    >
      {isPublic && <Callout type="info">它已经发布，新文件上传完就会替换网站上的旧文件</Callout>}
    </FileDialog>
  );
}
