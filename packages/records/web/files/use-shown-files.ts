import type { Operation } from '@qmc/contract';
import { useQuery } from '@qmc/shared/host';
import { MAIN_FILE } from '../../contract';
import type { MainFileApi, ShownFile } from '../../contract';

export type AddressedFile = ShownFile & { address: string };

/** A record's main file, or one of its pictures. */
export type FileOf = (record: { id: string }, picture?: string) => AddressedFile | undefined;

export function fileAddress(api: { file: Operation }, fileId: string): string {
  return api.file.path.replace('{fileId}', encodeURIComponent(fileId));
}

export function useShownFiles(
  api: MainFileApi & { file: Operation },
  records: readonly { id: string }[] = [],
): FileOf {
  // Sorted, so that a change of order asks nothing.
  const recordIds = records.map(({ id }) => id).sort();
  const { data = [] } = useQuery(api.selectShownFiles, { recordIds }, { skip: recordIds.length === 0 });
  return ({ id }, picture = MAIN_FILE) => {
    const file = data.find((each) => each.recordId === id && each.picture === picture);
    return file && { ...file, address: fileAddress(api, file.id) };
  };
}
