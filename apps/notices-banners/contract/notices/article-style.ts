/** How a body looks, in the editor as on the public page. */
export const ARTICLE_CSS = `
.notice-body { font-size: 16px; line-height: 1.8; overflow-wrap: anywhere; }
.notice-body :is(p, ul, ol, blockquote) { margin: 0 0 0.75em; }
.notice-body p:empty { height: 1.8em; }
.notice-body :is(h2, h3, h4) { margin: 1.1em 0 0.5em; font-weight: 600; line-height: 1.5; }
.notice-body h2 { font-size: 1.3em; }
.notice-body h3 { font-size: 1.15em; }
.notice-body h4 { font-size: 1em; }
.notice-body :is(li, td, th) > p { margin: 0; }
.notice-body img { display: block; max-width: 100%; height: auto; margin: 0.75em auto; }
.notice-body a { text-decoration: underline; }
.notice-body blockquote { padding-left: 1em; border-left: 3px solid #8886; }
.notice-body hr { margin: 1.2em 0; border: 0; border-top: 1px solid #8886; }
.notice-body table { width: 100%; margin: 0.75em 0; border-collapse: collapse; font-size: 0.94em; }
.notice-body :is(td, th) { min-width: 3.25em; padding: 4px 8px; border: 1px solid #8888; text-align: left; }
.notice-body th { background: #8882; font-weight: 600; }
`;
