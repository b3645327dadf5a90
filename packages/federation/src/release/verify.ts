import { InvalidRelease, quoted } from './invalid-release';
import { ENTRY_FILE, federationNameOf, integrityOf, MANIFEST_FILE, manifestSchema } from './manifest';
import type { Manifest, Release } from './manifest';

function parseManifest(content: Buffer | undefined): Manifest {
  if (!content)
    throw new InvalidRelease(`The release has no ${MANIFEST_FILE}`, `发布包缺少 ${MANIFEST_FILE}`);
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(content));
  } catch {
    throw new InvalidRelease(`${MANIFEST_FILE} is not valid JSON`, `${MANIFEST_FILE} 不是有效的 JSON`);
  }
  const { data, error } = manifestSchema.safeParse(json);
  if (!data) {
    const field = quoted(error.issues[0]?.path.join('.') ?? '');
    throw new InvalidRelease(`${MANIFEST_FILE} has no valid ${field}`, `${MANIFEST_FILE} 中的 ${field} 无效`);
  }
  if (data.federationName !== federationNameOf(data.remote, data.version)) {
    throw new InvalidRelease(
      `These files were not built as ${data.remote} ${data.version}; pack that version instead of editing the manifest`,
      '发布包的文件不是按清单中的模块和版本构建的，请重新打包',
    );
  }
  return data;
}

/** Checks that the files are exactly those that the manifest among them lists. */
export function verifyRelease(entries: ReadonlyMap<string, Buffer>): Release {
  const manifest = parseManifest(entries.get(MANIFEST_FILE));
  const hashes = new Map(Object.entries(manifest.files));
  const files = new Map([...entries].filter(([path]) => path !== MANIFEST_FILE));
  const missing = [ENTRY_FILE, ...hashes.keys()].find((path) => !files.has(path));
  if (missing)
    throw new InvalidRelease(`The release lacks ${quoted(missing)}`, `发布包缺少文件 ${quoted(missing)}`);

  for (const [path, content] of files) {
    const name = quoted(path);
    if (!hashes.has(path))
      throw new InvalidRelease(`${name} is not in the manifest`, `文件 ${name} 不在清单中`);
    if (hashes.get(path) !== integrityOf(content)) {
      throw new InvalidRelease(
        `${name} does not match its hash in the manifest`,
        `文件 ${name} 与清单中的哈希不符`,
      );
    }
    // Such names would collide with a folder, or with the compressed copies that the server keeps.
    const parents = path.split('/').map((_part, depth, parts) => parts.slice(0, depth).join('/'));
    if (/\.(br|gz)(\/|$)/.test(path) || parents.some((parent) => files.has(parent))) {
      throw new InvalidRelease(`${name} is not a usable file name`, `文件名 ${name} 不可用`);
    }
  }
  return { manifest, files };
}
