import { MAX_SHARED_STRINGS } from '../../limits';
import { refusals } from '../../refusals';
import { scanXml } from './scan-xml';

const MAX_CELL_LENGTH = 1_000_000;

/** Gathers a cell's text from its runs, without the phonetic guides. */
export class TextRuns {
  private gathered = '';
  private inText = false;
  private inPhonetic = false;

  open(name: string): void {
    if (name === 't' || name === 'v') this.inText = !this.inPhonetic;
    else if (name === 'rPh') this.inPhonetic = true;
    // An inline string replaces the value that some programs write beside it.
    else if (name === 'is') this.gathered = '';
  }

  close(name: string): void {
    this.inText = false;
    if (name === 'rPh') this.inPhonetic = false;
  }

  text(text: string): void {
    if (this.inText) this.gathered += text;
    if (this.gathered.length > MAX_CELL_LENGTH) throw refusals.damaged();
  }

  take(): string {
    const text = this.gathered;
    this.gathered = '';
    if (text.includes('_x')) {
      return text.replace(/_x([\dA-Fa-f]{4})_/g, (_, code: string) =>
        String.fromCharCode(parseInt(code, 16)),
      );
    }
    // V8 keeps a longer substring as a view, which would hold the whole XML in memory. This makes a copy.
    return text.length < 13 ? text : ` ${text}`.slice(1);
  }
}

export async function readSharedStrings(xml: AsyncIterable<string>): Promise<string[]> {
  const strings: string[] = [];
  const runs = new TextRuns();
  await scanXml(xml, {
    open: (name) => runs.open(name),
    text: (text) => runs.text(text),
    close(name) {
      runs.close(name);
      if (name === 'si') strings.push(runs.take());
      if (strings.length > MAX_SHARED_STRINGS) throw refusals.outOfMemory();
    },
  });
  return strings;
}
