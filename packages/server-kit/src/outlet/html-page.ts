import escape from 'escape-html';
import type { Call, Route } from '../http/route';
import { Refusal } from '../core/refusal';

export const HTML = 'text/html; charset=utf-8';

// No script may run, so a page stays inert even if the cleaning of its content ever fails.
const POLICY =
  "default-src 'none'; img-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

export function escapeHtml(text: string): string {
  return escape(text);
}

interface HtmlPage {
  title: string;
  description?: string | null;
  css: string;
  /** Lines of HTML, already escaped. Empty ones are left out. */
  body: readonly (string | false | null | undefined)[];
}

/** The body of a route that `produces` HTML: a page for phones too, which runs no script. */
export function sendHtml({ reply }: Call, { title, description, css, body }: HtmlPage): string {
  void reply.type(HTML).header('content-security-policy', POLICY);
  return [
    '<!doctype html><html lang="zh-CN"><head><meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escape(title)}</title>`,
    description && `<meta name="description" content="${escape(description)}">`,
    `<style>${css}</style></head><body>`,
    ...body,
    '</body></html>',
  ]
    .filter(Boolean)
    .join('\n');
}

/** People open a page, so its refusal is a page too. */
export function refusingInHtml(route: Route, pageOf: (call: Call, refusal: Refusal) => string): Route {
  return {
    ...route,
    handle: (input, call) =>
      route.handle(input, call).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        void call.reply.status(error.status).header('cache-control', 'no-store');
        return pageOf(call, error);
      }),
  };
}
