import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { httpReportOf } from '../api/report-files';
import { currentHttpReports } from '../api/reports';
import { link } from '../install.js';
import { describeServer } from '../api/server-description';
import { appFolder, ROOT } from '../workspace';
import { filesFor } from './files';
import { namesOf, refuseTakenFolder, refuseTakenOnServer } from './names';

function write(file: string, content: string | Buffer): void {
  mkdirSync(dirname(join(ROOT, file)), { recursive: true });
  writeFileSync(join(ROOT, file), content);
}

/** Returns the way back to how things stand now. */
function prepareUndo(name: string, files: Iterable<string>): () => void {
  const edited = [...files, 'pnpm-lock.yaml'].filter((file) => !file.startsWith(join('apps', name, '/')));
  const originals = edited.map((file) => [file, readFileSync(join(ROOT, file))] as const);
  const links = ['apps/server/node_modules', 'node_modules/.pnpm/node_modules'].map((folder) =>
    join(ROOT, folder, '@qmc', name),
  );
  return () => {
    for (const path of [appFolder(name), ...links]) rmSync(path, { recursive: true, force: true });
    for (const [file, content] of originals) write(file, content);
  };
}

/** The work of `qmc new remote`. */
export async function newRemote([name = '', label]: string[]): Promise<void> {
  const names = namesOf(name, label);
  refuseTakenFolder(names);
  refuseTakenOnServer(names, await describeServer());
  const files = await filesFor(names);

  const undo = prepareUndo(name, files.keys());
  const interrupt = (): void => {
    undo();
    process.exit(130);
  };
  process.on('SIGINT', interrupt).on('SIGTERM', interrupt);
  try {
    for (const [file, content] of files) write(file, content);
    link(ROOT);
    // Only its own: the others may be in the middle of someone's work.
    const report = (await currentHttpReports()).get(httpReportOf(name));
    if (!report) throw new Error('The server did not take the domain in');
    write(httpReportOf(name), report);
  } catch (error) {
    undo();
    throw new Error(`Nothing was added. ${error instanceof Error ? error.message : String(error)}`, {
      cause: error,
    });
  } finally {
    process.off('SIGINT', interrupt).off('SIGTERM', interrupt);
  }
  console.log(
    [
      `Added apps/${name}, and entered it in apps/server, the lock file and .github/CODEOWNERS.`,
      `  npm start -- --demo    shows it to admin at /${name}/list`,
      `  npm test -- ${name}`,
      '  npm run api            after each change to its contract',
    ].join('\n'),
  );
}
