import type { Manifest, OperationInput, Provided } from '@qmc/federation/release';
import { HOST_MODULE, satisfies } from '@qmc/federation/runtime';
import type { Finding } from '../../contract';
import type { Served } from './programs';

export function finding(kind: string, message: string, messageEn: string): Finding {
  return { kind, message, messageEn };
}

/** The range that a release needs of each module that the shell shares. */
export function needsOf({ shared, hostInterface }: Manifest): Record<string, string> {
  return { ...shared, [HOST_MODULE]: hostInterface };
}

export function lackingInShell(manifest: Manifest, provided: Provided): Finding[] {
  const shared = new Map(Object.entries(provided));
  const imports = new Map(Object.entries(manifest.imports));
  return Object.entries(needsOf(manifest)).flatMap(([module, range]) => {
    const [kind, zh, en] =
      module === HOST_MODULE
        ? ['host', '宿主接口', 'the host interface']
        : ['shared', `共享库 ${module}`, `the shared library ${module}`];
    const has = shared.get(module);
    if (!has) return finding(kind, `控制台没有提供${zh}`, `the shell does not provide ${en}`);
    if (!satisfies(has.version, range)) {
      return finding(
        kind,
        `需要${zh} ${range}，控制台提供的是 ${has.version}`,
        `it needs ${en} ${range}, and the shell has ${has.version}`,
      );
    }
    const missing = imports.get(module)?.filter((name) => !has.exports.includes(name)) ?? [];
    if (missing.length === 0) return [];
    return finding(
      kind,
      `${zh} 没有导出 ${missing.join('、')}`,
      `${en} does not export ${missing.join(', ')}`,
    );
  });
}

function lackingInput(
  call: string,
  sent: readonly string[],
  { accepted, required }: OperationInput,
): Finding[] {
  const unknown = sent.filter((name) => !accepted.includes(name));
  // The parts of a missing field go without saying.
  const refused = unknown.filter(
    (name) => !unknown.some((outer) => ['.', '='].some((mark) => name.startsWith(outer + mark))),
  );
  const unsent = required.filter((name) => !sent.includes(name));
  return [
    ...(refused.length > 0
      ? [
          finding(
            'input',
            `接口 ${call} 不接受 ${refused.join('、')}`,
            `${call} does not take ${refused.join(', ')}`,
          ),
        ]
      : []),
    ...unsent.map((name) =>
      finding(
        'input',
        `接口 ${call} 要求 ${name}，这个版本不会提交它`,
        `${call} requires ${name}, which this release does not send`,
      ),
    ),
  ];
}

export function lackingInServer(manifest: Manifest, { permissions, inputOf }: Served): Finding[] {
  return [
    ...manifest.permissions
      .filter((code) => !permissions.includes(code))
      .map((code) =>
        finding('permission', `服务器没有权限码 ${code}`, `the server has no permission ${code}`),
      ),
    ...manifest.operations.flatMap(({ method, path, input }) => {
      const call = `${method} ${path}`;
      const taken = inputOf(call);
      return taken
        ? lackingInput(call, input, taken)
        : finding('operation', `服务器没有接口 ${call}`, `the server has no operation ${call}`);
    }),
  ];
}
