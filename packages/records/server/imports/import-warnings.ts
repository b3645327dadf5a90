import { nameRows } from '../../contract';
import { skippedColumns } from './import-columns';
import type { Layout } from './import-columns';
import type { Import } from './import-store';
import type { ReadRow } from './read-rows';

export const ROWS_LISTED = 10;
const EXAMPLES = 3;
const WARNINGS_LISTED = 1000;

interface Warning {
  rows: number[];
  count: number;
  /** For what went into the remark. */
  examples: Set<string>;
  say(examples: string): string;
}

/** Says each thing once, however many rows it is about. */
export class ImportWarnings {
  private readonly all = new Map<string, Warning>();

  private add(key: string, row: number, say: Warning['say'], example?: string): void {
    const warning = this.all.get(key) ?? { rows: [], count: 0, examples: new Set<string>(), say };
    this.all.set(key, warning);
    if (warning.count++ < ROWS_LISTED) warning.rows.push(row);
    if (example && warning.examples.size <= EXAMPLES) warning.examples.add(example);
  }

  note({ row, warnings, asides }: ReadRow): void {
    for (const message of new Set(warnings)) this.add(message, row, () => message);
    for (const { column, header, text, cause } of asides) {
      if (cause === undefined) continue;
      // A cause quotes its cell, which is masked only in the remark.
      const why = cause.replace(/\d{7,}/g, '…');
      const say = (examples: string): string =>
        text === undefined
          ? `“${header}”列没有导入（${why}）`
          : `“${header}”列的${examples}没有读入，原文记在备注中（${why}）`;
      this.add(`${column} ${typeof text}`, row, say, text && Array.from(text).slice(0, 30).join(''));
    }
  }

  list(layout: Layout, { outline, rowCount, choices }: Import): string[] {
    const ofRows = [...this.all.values()].slice(0, WARNINGS_LISTED).map((warning) => {
      const { rows, count, examples } = warning;
      const quoted = `“${[...examples].slice(0, EXAMPLES).join('”“')}”${examples.size > EXAMPLES ? '等' : ''}`;
      return `${nameRows(rows, count)}：${warning.say(quoted)}`;
    });
    return [
      ...(rowCount === 0 ? ['表头下面没有数据'] : []),
      ...(choices.remembered ? ['已沿用上次导入同样表头的文件时对列和取值的选择'] : []),
      ...skippedColumns(layout),
      ...ofRows,
      ...(this.all.size > WARNINGS_LISTED ? [`另有 ${this.all.size - WARNINGS_LISTED} 条提醒没有列出`] : []),
      ...(outline?.remarks ?? []).map(({ row, message }) => (row ? `第 ${row} 行：${message}` : message)),
    ];
  }
}
