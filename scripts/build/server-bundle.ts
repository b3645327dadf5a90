import { readdir, readFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { build } from 'esbuild';
import { appFolder, DIST, readPackage, ROOT } from '../workspace';

const INVOICES = appFolder('invoices-reimbursements');
const CERTIFICATES = appFolder('magazines-certificates');
const FONTS = '@expo-google-fonts/noto-serif-sc';

/** What is loaded as data: the invoices' QR decoder and Chinese character maps, and the certificates' font. */
async function libraryFiles(): Promise<[string, Buffer][]> {
  const maps = (await readdir(join(INVOICES, 'node_modules/pdfjs-dist/cmaps'))).filter((name) =>
    /GB|LICENSE/.test(name),
  );
  const copy = async (app: string, path: string): Promise<[string, Buffer]> => [
    `library-files/${path}`,
    await readFile(join(app, 'node_modules', path)),
  ];
  return Promise.all([
    copy(INVOICES, 'zxing-wasm/dist/reader/zxing_reader.wasm'),
    ...maps.map((name) => copy(INVOICES, `pdfjs-dist/cmaps/${name}`)),
    copy(CERTIFICATES, `${FONTS}/500Medium/NotoSerifSC_500Medium.ttf`),
    copy(CERTIFICATES, `${FONTS}/LICENSE_FONT`),
  ]);
}

/** A few files, which start far sooner than their thousand sources. Only the native modules stay outside. */
export async function bundleServer(): Promise<Map<string, Buffer>> {
  const outdir = join(DIST, 'server');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: {
      cli: join(appFolder('server'), 'src/cli.ts'),
      'spreadsheet-worker': join(ROOT, 'packages/spreadsheet/src/worker.ts'),
      'invoice-worker': join(INVOICES, 'server/reading/worker.ts'),
      'printing-worker': join(CERTIFICATES, 'server/printing/worker.ts'),
    },
    outdir,
    write: false,
    bundle: true,
    // What is imported on demand is then not even parsed at the start.
    splitting: true,
    platform: 'node',
    target: 'node20.19',
    format: 'esm',
    logLevel: 'silent',
    external: [...Object.keys(readPackage(ROOT).dependencies ?? {}), 'pg-native'],
    // For the CommonJS packages inside.
    banner: {
      js: "import { createRequire as qmcRequire } from 'node:module'; const require = qmcRequire(import.meta.url);",
    },
  });
  const scripts = outputFiles.map(
    ({ path, contents }) => [relative(outdir, path), Buffer.from(contents)] as const,
  );
  return new Map([...scripts, ...(await libraryFiles())]);
}
