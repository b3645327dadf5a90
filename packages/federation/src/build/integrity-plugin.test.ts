import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import webpack from 'webpack';
import { integrityOf } from '../release';
import { compile } from './compile';
import { integrityPlugin } from './integrity-plugin';

let context;

beforeAll(async () => {
  context = await mkdtemp(join(tmpdir(), 'qmc-integrity-'));
  await writeFile(join(context, 'main.js'), `import(/* webpackChunkName: 'later' */ './later.js');`);
  await writeFile(join(context, 'later.js'), `console.log('later');`);
});
afterAll(() => rm(context, { recursive: true }));

const build = (...plugins) =>
  compile({
    context,
    mode: 'none',
    entry: './main.js',
    output: { crossOriginLoading: 'anonymous' },
    plugins: [integrityPlugin, ...plugins],
  });

test('the script that loads a chunk holds its hash, even if it is the first to be numbered', async () => {
  const { files } = await build();
  expect(files.get('main.js').toString()).toContain(integrityOf(files.get('later.js')));
});

test('a chunk that changes after its hash was taken fails the build', async () => {
  const banner = new webpack.BannerPlugin({
    banner: 'late',
    stage: webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT,
  });
  await expect(build(banner)).rejects.toThrow('later.js would be loaded without its hash');
});
