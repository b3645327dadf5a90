import { Refusal } from '@qmc/server-kit';
import type { Call, Route } from '@qmc/server-kit';
import type { ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';

export const HTML = 'text/html; charset=utf-8';

// No script may run, so a page stays inert even if the cleaning of its content ever fails.
const POLICY =
  "default-src 'none'; img-src 'self' data:; media-src 'self'; style-src 'unsafe-inline'; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";

interface HtmlPage {
  title: string;
  description?: string | null;
  css: string;
  head?: ReactNode;
  body: ReactNode;
}

/** The body of a route that `produces` HTML: a page for phones too, which runs no script. */
export function sendHtml({ reply }: Call, { title, description, css, head, body }: HtmlPage): string {
  const page = renderToStaticMarkup(
    <html lang="zh-CN">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        {description && <meta name="description" content={description} />}
        {head}
        <style dangerouslySetInnerHTML={{ __html: css }} />
      </head>
      <body>{body}</body>
    </html>,
  );
  void reply.type(HTML).header('content-security-policy', POLICY);
  return `<!doctype html>${page}`;
}

/** People open a page, so its refusal is a page too. Any other error is thrown on. */
export function refuseInHtml(
  call: Call,
  error: unknown,
  pageOf: (call: Call, refusal: Refusal) => string,
): string {
  if (!(error instanceof Refusal)) throw error;
  void call.reply.status(error.status).header('cache-control', 'no-store');
  return pageOf(call, error);
}

export function refusingInHtml(route: Route, pageOf: (call: Call, refusal: Refusal) => string): Route {
  return {
    ...route,
    handle: (input, call) =>
      route.handle(input, call).catch((error: unknown) => refuseInHtml(call, error, pageOf)),
  };
}
