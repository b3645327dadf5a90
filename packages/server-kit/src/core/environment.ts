/** An empty variable counts as unset, as compose files and systemd units often leave them. */
export function setting(name: `QMC_${string}`): string | undefined {
  const value = process.env[name]?.trim();
  return value === '' ? undefined : value;
}
