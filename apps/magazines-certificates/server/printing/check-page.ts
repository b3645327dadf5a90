import { formatMinute } from '@qmc/contract';
import { escapeHtml, sendHtml } from '@qmc/server-kit';
import type { Call } from '@qmc/server-kit';
import { CURRENT } from '../../contract';
import type { PublicCertificate } from '../../contract';

const CSS = `
:root { color-scheme: light dark; --page: #f3f4f6; --card: #fff; --text: #1f1f1f; --muted: #595959; --line: #e5e5e5; --link: #0b62c4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #111; --card: #1f1f1f; --text: #ebebeb; --muted: #adadad; --line: #383838; --link: #7db8ff; }
}
body { max-width: 520px; margin: 0 auto; padding: 0 16px; background: var(--page); color: var(--text);
  font: 16px/1.6 system-ui, 'PingFang SC', 'Microsoft YaHei', sans-serif; overflow-wrap: anywhere; }
header, footer { padding: 14px 0; color: var(--muted); font-size: 14px; text-align: center; }
main { overflow: hidden; border-radius: 12px; background: var(--card); }
.status { padding: 24px 16px; background: #595959; color: #fff; text-align: center; }
.valid { background: #1a7339; }
.suspended { background: #9a5700; }
.revoked { background: #b3261e; }
h1 { margin: 0; font-size: 36px; line-height: 1.3; }
.notice h1 { font-size: 24px; }
p { margin: 6px 0 0; }
.next { margin: 0; padding: 14px 16px; border-bottom: 1px solid var(--line); text-align: center; }
a { color: var(--link); }
dl { margin: 0; padding: 4px 16px; }
dl div { display: grid; grid-template-columns: 5em minmax(0, 1fr); padding: 10px 0; }
dl div + div { border-top: 1px solid var(--line); }
dt { color: var(--muted); }
dd { margin: 0; white-space: pre-line; }
`;

const HEADER = '<header>证书查验</header>';

const MEANINGS: Record<string, string | undefined> = {
  valid: '本证书现行有效',
  suspended: '本证书已暂停，暂停期间不得使用',
  expired: '本证书已过有效期',
  replaced: '本证书已由新证书取代',
  revoked: '本证书已被撤销，不再有效',
  cancelled: '本证书已注销，不再有效',
};

export function sendCheckPage(call: Call, found: PublicCertificate): string {
  const { status, statusLabel, changedOn, successor, asOf } = found;
  // The other states are final.
  const isUnsure = asOf !== null && CURRENT.some((each) => each === status);
  const facts = Object.entries({
    证书编号: found.number,
    获证企业: found.holderName,
    认证方案: found.scheme,
    等级: found.level,
    认证范围: found.scope,
    发证日期: found.issuedOn,
    有效期至: found.expiresOn,
    评价机构: found.agency,
    发证机构: found.issuer,
  });
  return sendHtml(call, {
    title: `证书查验 ${found.number}`,
    css: CSS,
    body: [
      HEADER,
      isUnsure
        ? `<main><div class="status notice"><h1>截至 ${formatMinute(asOf)} ${statusLabel}</h1><p>此后的状态变更尚未核对，请向发证机构核实</p>`
        : `<main><div class="status ${status}"><h1>${statusLabel}</h1><p>${MEANINGS[status] ?? ''}</p>`,
      changedOn && `<p>自 ${changedOn} 起${status === 'valid' ? '恢复' : ''}</p>`,
      '</div>',
      // Relative, so that it holds under whichever host name the page was asked for.
      successor &&
        `<p class="next"><a href="../${successor.id}/page">查验新证书 ${escapeHtml(successor.number)}</a></p>`,
      '<dl>',
      ...facts.map(([label, value]) => value && `<div><dt>${label}</dt><dd>${escapeHtml(value)}</dd></div>`),
      '</dl></main>',
      `<footer>请与纸质证书逐项核对<br>查验时间 ${formatMinute(new Date())}（北京时间）</footer>`,
    ],
  });
}

export function sendNotice(call: Call, title: string, advice: string): string {
  return sendHtml(call, {
    title,
    css: CSS,
    body: [
      HEADER,
      `<main class="status notice"><h1>${escapeHtml(title)}</h1><p>${escapeHtml(advice)}</p></main>`,
    ],
  });
}
