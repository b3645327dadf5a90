import { Dialog } from '@qmc/ui';
import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import type { ImportApi, ListState } from '../../contract';
import type { OptionsApi } from '../options/use-chosen-options';
import { RunningImport } from './running-import';
import { NEW_IMPORT } from './step';
import { UploadStep } from './upload-step';

// A fixed height keeps the buttons where the pointer is, from step to step.
const BODY = {
  display: 'flex',
  flexDirection: 'column',
  height: 'min(620px, var(--window-height, 100vh) - 180px - var(--banners, 0px))',
} as const;

export type ImportableApi = OptionsApi & { imports: ImportApi | undefined };

interface Props {
  /** The list's own first. */
  apis: readonly ImportableApi[];
  /** The list's, which suggest what the whole file is about. */
  filters: ListState['filters'];
  /** An import's id, after `<type>.` if it is not of the list's own type. */
  address: string;
  onShow: (address: string) => void;
  onWritten: () => void;
  onClose: () => void;
}

/** A list's import, or that of records which have no list of their own, such as a certificate's audits. */
export function ListImport({ apis, address, onShow, onClose, filters, onWritten }: Props): ReactNode {
  const [id = NEW_IMPORT, name] = address.split('.').reverse();
  const api = apis.find(({ type }) => type.name === name) ?? apis[0];
  if (!api?.imports) return null;
  const addressOf = (of: string, shown: string): string =>
    of === apis[0]?.type.name ? shown : `${of}.${shown}`;
  const chooser = apis.length > 1 && (
    <Segmented
      aria-label="导入什么"
      style={{ marginBottom: 12 }}
      value={api.type.name}
      options={apis.map(({ type }) => ({ value: type.name, label: type.label }))}
      onChange={(chosen) => onShow(addressOf(chosen, NEW_IMPORT))}
    />
  );
  const step = {
    type: api.type,
    api: api.imports,
    onShow: (shown?: string): void => (shown ? onShow(addressOf(api.type.name, shown)) : onClose()),
  };
  return (
    <Dialog
      title={`导入${api.type.label}`}
      width={960}
      footer={null}
      styles={{ body: BODY }}
      onCancel={() => onClose()}
    >
      {id === NEW_IMPORT ? (
        <UploadStep {...step} filters={filters} chooser={chooser} />
      ) : (
        <RunningImport key={id} {...step} id={id} options={api} onWritten={onWritten} />
      )}
    </Dialog>
  );
}
