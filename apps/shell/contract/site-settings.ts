// Apart from the operations, so that the login page can use them without loading zod.
export const DEFAULT_TITLE = '统一信息发布平台';

/** The uploads that are logos. */
export const LOGO_RESOURCE = 'logo';

export const SITE_TEXTS = ['title', 'footerTxt', 'caseNumber', 'caseNumbers'] as const;

/** The name of the store's setting that holds a part of the site. Empty or absent means the default. */
export function siteSetting(part: (typeof SITE_TEXTS)[number] | 'logo'): string {
  return `site.${part}`;
}
