#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const program = new URL('../dist/server/cli.js', import.meta.url);
if (!existsSync(program)) {
  console.error('qmc: The program is not built yet; run npm run build');
  process.exit(1);
}

/** @type {unknown} */
const loaded = await import(program.href);
const { main } = /** @type {{ main: (args: string[], programDir: string) => Promise<void> }} */ (loaded);
await main(process.argv.slice(2), fileURLToPath(new URL('..', import.meta.url)));
