import { schemaBreaks } from './compare-schemas';
import type { HostReport } from './host-report';

function sortedText(value: unknown): string {
  return JSON.stringify(value, (key, part: unknown) => {
    if (key === 'description' && typeof part === 'string') return undefined;
    if (Array.isArray(part)) return part.map(sortedText).sort();
    if (typeof part !== 'object' || part === null) return part;
    return Object.fromEntries(Object.entries(part).sort(([a], [b]) => (a < b ? -1 : 1)));
  });
}

export function hostBreaks(
  { version: wasVersion, ...was }: HostReport,
  { version, ...now }: HostReport,
): string[] {
  const breaks = [
    ...Object.entries(was.exports).flatMap(([name, before]) => {
      const after = now.exports[name];
      return after ? schemaBreaks(before, after, 'received', `host ${name}`) : `host ${name}: was removed`;
    }),
    ...was.types.filter((name) => !now.types.includes(name)).map((name) => `host ${name}: was removed`),
    ...was.lent.filter((name) => !now.lent.includes(name)).map((name) => `host ${name}: is no longer shared`),
  ];
  const [wasMajor, wasMinor = 0] = wasVersion.split('.').map(Number);
  const [major, minor = 0] = version.split('.').map(Number);
  if (major !== wasMajor || minor < wasMinor)
    return [...breaks, `HOST_VERSION: remotes built for ${wasVersion} do not run on ${version}`];
  // An older shell would take a remote that uses the addition, and crash it.
  if (breaks.length === 0 && minor === wasMinor && sortedText(was) !== sortedText(now))
    return [`HOST_VERSION: the host interface grew, so raise the minor number of ${wasVersion}`];
  return breaks;
}
