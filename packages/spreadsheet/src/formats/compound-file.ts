import { refusals } from '../refusals';

const END_OF_CHAIN = 0xfffffffe;
const NO_ENTRY = 0xffffffff;
const ENTRY_BYTES = 128;
const MINI_SECTOR_BYTES = 64;
const MINI_STREAM_LIMIT = 4096;

/** Equal sectors, and a table that gives each one's successor. */
interface Store {
  data: Buffer;
  sectorBytes: number;
  table: Buffer;
}

function sector({ data, sectorBytes }: Omit<Store, 'table'>, index: number): Buffer {
  if (index * sectorBytes >= data.length) throw refusals.damaged();
  return data.subarray(index * sectorBytes, (index + 1) * sectorBytes);
}

/** Without a size, reads to the chain's end. */
function readChain(store: Store, start: number, size?: number): Buffer {
  const visited = new Set<number>();
  const pieces: Buffer[] = [];
  let length = 0;
  for (let at = start; at !== END_OF_CHAIN && length < (size ?? Infinity);) {
    if (visited.has(at)) throw refusals.damaged();
    visited.add(at);
    const piece = sector(store, at);
    pieces.push(piece);
    length += piece.length;
    at = store.table.readUInt32LE(at * 4);
  }
  if (length < (size ?? 0)) throw refusals.damaged();
  return Buffer.concat(pieces, size);
}

function mainStore(content: Buffer): Store {
  const sectorBytes = 2 ** content.readUInt16LE(30);
  if (sectorBytes !== 512 && sectorBytes !== 4096) throw refusals.damaged();
  const sectors = { data: content.subarray(sectorBytes), sectorBytes };
  const count = content.readUInt32LE(44);
  if (count * sectorBytes > content.length) throw refusals.damaged();

  // The header lists the table's first sectors. Each further list ends with the place of the next.
  const pieces: Buffer[] = [];
  let list = content.subarray(76, 512);
  let next = content.readUInt32LE(68);
  while (pieces.length < count) {
    if (list.length === 0) {
      const further = sector(sectors, next);
      list = further.subarray(0, sectorBytes - 4);
      next = further.readUInt32LE(sectorBytes - 4);
    }
    pieces.push(sector(sectors, list.readUInt32LE(0)));
    list = list.subarray(4);
  }
  return { ...sectors, table: Buffer.concat(pieces) };
}

/**
 * The top-level streams of an OLE compound file, by lower-case name. SheetJS copies every chain that it can find,
 * which in a small damaged file can fill gigabytes outside the heap cap, or never end.
 */
export function openCompoundFile(content: Buffer): Map<string, () => Buffer> {
  const main = mainStore(content);
  const directory = readChain(main, content.readUInt32LE(48));
  const entryAt = (index: number): Buffer => sector({ data: directory, sectorBytes: ENTRY_BYTES }, index);
  const root = entryAt(0);
  const miniStore = (): Store => ({
    data: readChain(main, root.readUInt32LE(116), root.readUInt32LE(120)),
    sectorBytes: MINI_SECTOR_BYTES,
    table: readChain(main, content.readUInt32LE(60)),
  });

  const streams = new Map<string, () => Buffer>();
  // Only siblings are followed, so a workbook embedded in a document is not taken for the file's own.
  const siblings = new Set([root.readUInt32LE(76)]);
  for (const index of siblings) {
    if (index === NO_ENTRY) continue;
    const entry = entryAt(index);
    siblings.add(entry.readUInt32LE(68)).add(entry.readUInt32LE(72));
    const [name = ''] = entry.toString('utf16le', 0, 64).split('\0');
    const size = entry.readUInt32LE(120);
    streams.set(name.toLowerCase(), () =>
      readChain(size < MINI_STREAM_LIMIT ? miniStore() : main, entry.readUInt32LE(116), size),
    );
  }
  return streams;
}
