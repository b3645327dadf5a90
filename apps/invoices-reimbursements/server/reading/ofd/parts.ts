import { posix } from 'node:path';
import type { Archive } from '../archive';
import { refusals, Unreadable } from '../refusals';
import { findAll, parseXml, textOf, type XmlElement } from '../xml/tree';

/** An XML file in an OFD, from which others are reached. */
export class Part {
  private constructor(
    private readonly archive: Archive,
    private readonly path: string,
    readonly xml: XmlElement,
  ) {}

  static root(archive: Archive): Promise<Part> {
    return new Part(archive, '', { name: '', attributes: {}, children: [], text: '' }).open('OFD.xml');
  }

  /** A location is absolute or relative to this part, though some writers mean it from the root. */
  async load(location: string): Promise<{ path: string; content: Buffer }> {
    const target = location.trim().replaceAll('\\', '/');
    const file = [posix.dirname(this.path), '']
      .map((folder) => this.archive.find(posix.resolve('/', folder, target).slice(1)))
      .find(Boolean);
    if (!file) throw new Unreadable(refusals.damaged);
    return { path: file.path, content: await file.read() };
  }

  async open(location: string): Promise<Part> {
    const { path, content } = await this.load(location);
    return new Part(this.archive, path, parseXml(content));
  }

  /** The texts of all elements of this name. */
  locations(name: string): string[] {
    return findAll(this.xml, name)
      .map((element) => textOf(element).trim())
      .filter(Boolean);
  }

  /** The files named in the list that an element such as `Attachments` leads to. */
  async listed(name: string): Promise<Buffer[]> {
    const [location] = this.locations(name);
    if (!location) return [];
    const list = await this.open(location);
    const contents: Buffer[] = [];
    for (const file of new Set(list.locations('FileLoc'))) contents.push((await list.load(file)).content);
    return contents;
  }
}
