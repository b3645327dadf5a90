import { Segmented } from 'antd';
import type { ReactNode } from 'react';
import type { ImportApi, ListState } from '../../contract';
import type { OptionsApi } from '../options/use-option-labels';
import { ImportDialog } from './import-dialog';
import { NEW_IMPORT } from './step';

export type ImportableApi = OptionsApi & { imports: ImportApi | undefined };

interface Props {
  /** The list's own first. */
  apis: readonly ImportableApi[];
  filters: ListState['filters'];
  /** An import's id, after `<type>.` if it is not of the list's own type. */
  address: string;
  onShow: (address: string) => void;
  onWritten: () => void;
  onClose: () => void;
}

/** A list's import, or that of records which have no list of their own, such as a certificate's audits. */
export function ListImport({ apis, address, onShow, onClose, ...dialog }: Props): ReactNode {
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
  return (
    <ImportDialog
      {...dialog}
      type={api.type}
      api={api.imports}
      options={api}
      id={id}
      chooser={chooser}
      onShow={(shown) => (shown ? onShow(addressOf(api.type.name, shown)) : onClose())}
    />
  );
}
