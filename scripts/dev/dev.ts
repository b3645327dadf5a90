import { parseArgs } from 'node:util';
import { remoteConfig, shellConfig, webpack } from '@qmc/federation/build';
import DevServer from 'webpack-dev-server';
import { build } from '../build/build';
import { freePort } from '../free-port';
import { appFolder, oneOf, remotes, SHELL } from '../workspace';
import { startDemoServer } from './demo-server';
import { developmentShell } from './development-shell';
import { DEV_VERSION, devPath, localRelease } from './local-release';
import { belongsToServer, pageAddresses } from './pages';

const HOST = '127.0.0.1';

async function checkedServer(address: string): Promise<string> {
  if (!/^https?:\/\//.test(address) || !URL.canParse(address))
    throw new Error('--server must be an address such as http://127.0.0.1:8080');
  const { origin } = new URL(address);
  const health = await fetch(`${origin}/healthz`, { signal: AbortSignal.timeout(10_000) }).catch(
    () => undefined,
  );
  if (!health?.ok) throw new Error(`No qmc server answers at ${origin}`);
  return origin;
}

/** `npm run dev -- <app> [--server URL] [--port N]` */
export async function dev(args: string[]): Promise<void> {
  const options = { server: { type: 'string' }, port: { type: 'string', default: '3000' } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const app = oneOf(positionals[0] ?? SHELL, [SHELL, ...remotes()], 'an app with screens');
  const port = await freePort(Number(values.port)).catch(() => {
    throw new Error(`Port ${values.port} is in use or not a port; choose another with --port`);
  });
  const origin = `http://${HOST}:${port}`;

  if (!values.server) await build();
  const isShell = app === SHELL;
  const shellFolder = !isShell && (await developmentShell());
  const server = await (values.server ? checkedServer(values.server) : startDemoServer(origin));
  const config = isShell
    ? shellConfig(appFolder(app), 'hot')
    : remoteConfig(appFolder(app), DEV_VERSION, 'hot');
  const compiler = webpack({ ...config, infrastructureLogging: { level: 'warn' } });
  compiler.hooks.done.tap('Announce', (stats) => {
    if (!stats.hasErrors()) console.log(`${app} is compiled, and reloads hot at ${origin}`);
  });

  const devServer = new DevServer(
    {
      host: HOST,
      port,
      hot: true,
      client: { overlay: { runtimeErrors: false, warnings: false } },
      static: shellFolder && { directory: shellFolder, watch: false, serveIndex: false },
      devMiddleware: { publicPath: isShell ? '/' : devPath(app), stats: 'errors-warnings' },
      proxy: [
        {
          context: belongsToServer,
          target: server,
          changeOrigin: true,
          logLevel: 'warn',
        },
      ],
      setupMiddlewares(middlewares) {
        // After the check of the Host header, and before anything that serves.
        const first = middlewares.findIndex(({ name }) => name === 'webpack-dev-middleware');
        return middlewares.toSpliced(
          first,
          0,
          pageAddresses,
          ...(isShell ? [] : [localRelease(app, server)]),
        );
      },
    },
    compiler,
  );
  await devServer.start();
}
