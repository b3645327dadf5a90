import { DEFAULT_POLICY } from '@qmc/contract';
import { useEffect, useState } from 'react';
import type { Site } from '../../contract';
import { API_PATHS } from '../../contract/paths';
import { DEFAULT_TITLE } from '../../contract/site-settings';
import { namePage } from '../page';

export const DEFAULT_SITE: Site = {
  ...DEFAULT_POLICY,
  title: DEFAULT_TITLE,
  logo: '',
  footerTxt: '',
  caseNumber: '',
  caseNumbers: '',
  providers: [],
};

export async function fetchSite(): Promise<Site> {
  // Signing in works without it, so a failure is left unsaid.
  try {
    return ((await (await fetch(API_PATHS.site)).json()) as { data: Site | null }).data ?? DEFAULT_SITE;
  } catch {
    return DEFAULT_SITE;
  }
}

/** Undefined until it is known, so that the built-in title does not flash before the chosen one. */
export function useSite(): Site | undefined {
  const [site, setSite] = useState<Site>();
  useEffect(() => {
    void fetchSite().then((fetched) => {
      namePage('登录', fetched);
      setSite(fetched);
    });
  }, []);
  return site;
}
