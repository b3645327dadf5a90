import { mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A folder where each worker notes the migrated store that its tests copy. */
export default async function setUp() {
  process.env.QMC_TEST_ORIGINALS = await mkdtemp(join(tmpdir(), 'qmc-test-'));
}
