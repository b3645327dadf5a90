import { Facts, sendHtml } from '@qmc/outlet';
import type { Call } from '@qmc/server-kit';
import type { PublicCertificate } from '../../contract';
import { checkedAt, factsOfCertificate, verdictOn } from './verdict';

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

const HEADER = <header>证书查验</header>;

export function sendCheckPage(call: Call, found: PublicCertificate): string {
  const { status, successor } = found;
  const { heading, lines, isUnsure } = verdictOn(found);
  return sendHtml(call, {
    title: `证书查验 ${found.number}`,
    css: CSS,
    body: (
      <>
        {HEADER}
        <main>
          <div className={`status ${isUnsure ? 'notice' : status}`}>
            <h1>{heading}</h1>
            {lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {successor && (
            <p className="next">
              {/* Relative, so that it holds under whichever host name the page was asked for. */}
              <a href={`../${successor.id}/page`}>查验新证书 {successor.number}</a>
            </p>
          )}
          <Facts facts={factsOfCertificate(found)} />
        </main>
        <footer>
          请与纸质证书逐项核对
          <br />
          {checkedAt()}
        </footer>
      </>
    ),
  });
}

export function sendNotice(call: Call, title: string, advice: string): string {
  return sendHtml(call, {
    title,
    css: CSS,
    body: (
      <>
        {HEADER}
        <main className="status notice">
          <h1>{title}</h1>
          <p>{advice}</p>
        </main>
      </>
    ),
  });
}
