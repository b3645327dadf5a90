import { createHash } from 'node:crypto';
import * as z from 'zod/mini';

export const MANIFEST_FILE = 'manifest.json';
export const ENTRY_FILE = 'remoteEntry.js';

/** Menus use `shell` for the shell's own screens. */
export const REMOTE_NAME = /^(?!shell$)[a-z][a-z0-9-]{0,63}$/;
export const VERSION = /^[0-9A-Za-z][0-9A-Za-z._+-]{0,63}$/;
/** No part starts with a dot, so no path can leave its folder. */
export const FILE_PATH = /^(?=.{1,200}$)[\w-][\w.-]*(\/[\w-][\w.-]*)*$/;

const matching = (pattern: RegExp): z.ZodMiniString<string> => z.string().check(z.regex(pattern));
const range = matching(/^\^\d+\.\d+\.\d+$/);

export const MAX_NOTES_LENGTH = 1000;
const COMMIT = /^[0-9a-f]{7,64}(-dirty)?$/;

export const manifestSchema = z.object({
  format: z.literal(1),
  remote: matching(REMOTE_NAME),
  version: matching(VERSION),
  /** The global that the entry defines. */
  federationName: matching(/^qmc_\w+$/),
  screens: z.array(matching(/^[A-Z]\w*$/)).check(z.minLength(1)),
  hostInterface: range,
  /** The range needed of each module that the shell provides. */
  shared: z.record(z.string(), range),
  /** The names that it imports from each of those modules, and from the host interface. */
  imports: z.record(z.string(), z.array(z.string())),
  /** `input` is as `inputOf` lists it. */
  operations: z.array(z.object({ method: z.string(), path: z.string(), input: z.array(z.string()) })),
  permissions: z.array(z.string()),
  /** Each file's hash, in the form of subresource integrity. */
  files: z.record(matching(FILE_PATH), matching(/^sha384-[\w+/]{64}$/)),
  /** What each screen loads before it shows: its own files, and the shell's modules. Only a hint. */
  preload: z.optional(
    z.record(z.string(), z.object({ files: z.array(matching(FILE_PATH)), shared: z.array(z.string()) })),
  ),
  /** For people. It is no part of the content, and is not served. */
  about: z.optional(
    z.object({
      commit: z.optional(matching(COMMIT)),
      notes: z.optional(matching(/^[^\0\p{Cs}]*$/u).check(z.maxLength(MAX_NOTES_LENGTH))),
    }),
  ),
});

export type Manifest = z.output<typeof manifestSchema>;

/** One immutable build of one remote. `files` does not hold the manifest. */
export interface Release {
  manifest: Manifest;
  files: ReadonlyMap<string, Buffer>;
}

/** What a build of the shell shares with remotes, by module. It lies beside the shell's pages. */
export type Provided = Record<string, { version: string; exports: string[] }>;
export const PROVIDED_FILE = 'provided.json';

/** The files that the shell fetches to share each module, with their hashes. It lies there too. */
export type SharedFiles = Record<string, Record<string, string>>;
export const SHARED_FILES_FILE = 'shared-files.json';

/** What a release's folder or archive holds. */
export function filesWithManifest({ manifest, files }: Release): Map<string, Buffer> {
  return new Map([[MANIFEST_FILE, Buffer.from(JSON.stringify(manifest, null, 2))], ...files]);
}

export function integrityOf(content: Buffer): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

/** Equal for two releases exactly when their manifests, and so their files, are. */
export function contentHashOf(manifest: Manifest): string {
  const sortKeys = (_key: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return createHash('sha256')
    .update(JSON.stringify({ ...manifest, about: undefined }, sortKeys))
    .digest('hex');
}

/**
 * Unique for each release, so that two releases of a remote can run in one page. With one name for both,
 * the second would silently use the first one's chunks.
 */
export function federationNameOf(remote: string, version: string): string {
  const hash = createHash('sha256').update(`${remote}@${version}`).digest('hex').slice(0, 12);
  return `qmc_${remote.replaceAll('-', '_')}_${hash}`;
}
