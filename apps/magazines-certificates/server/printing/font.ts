import { readFile } from 'node:fs/promises';
import type { Font } from 'fontkit';
import { libraryFile } from '@qmc/worker-process';

const FONT = '@expo-google-fonts/noto-serif-sc/500Medium/NotoSerifSC_500Medium.ttf';

export function readFont(): Promise<Buffer> {
  return readFile(libraryFile(FONT));
}

let covered: Set<number> | undefined;

/** Tells whether the font can print a character. Only the list is kept, and not the font's 15 MB. */
export async function loadCoverage(): Promise<(character: string) => boolean> {
  if (!covered) {
    const font = (await import('fontkit')).create(await readFont()) as Font;
    covered = new Set(font.characterSet.filter((code) => font.hasGlyphForCodePoint(code)));
  }
  const codes = covered;
  return (character) => codes.has(character.codePointAt(0) ?? 0);
}
