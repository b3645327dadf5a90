// In the order of testing: most browsers also call themselves Chrome and Safari, and Android Linux.
const BROWSERS = {
  Edg: 'Edge',
  MicroMessenger: '微信',
  QQBrowser: 'QQ 浏览器',
  Firefox: 'Firefox',
  Chrome: 'Chrome',
  Safari: 'Safari',
};
const SYSTEMS = {
  Windows: 'Windows',
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  'Mac OS': 'macOS',
  Linux: 'Linux',
};

/** The browser and system that a User-Agent header claims. */
export function deviceOf(userAgent: string | null): string {
  const found = [BROWSERS, SYSTEMS].map(
    (names) => Object.entries(names).find(([mark]) => userAgent?.includes(mark))?.[1],
  );
  return found.filter(Boolean).join(' · ') || '其他';
}
