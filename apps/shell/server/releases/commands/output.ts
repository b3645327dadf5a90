// What the release commands that call the server have in common.
import { printable, printableJson } from '@qmc/server-kit';
import type { Command } from 'commander';
import type { Finding } from '../../../contract';

export interface Output {
  json?: boolean;
}

export function overHttp(parent: Command, usage: string, description: string): Command {
  return parent
    .command(usage)
    .description(description)
    .option('--json', 'print the result as JSON')
    .addHelpText('after', '\nNeeds QMC_SERVER and QMC_TOKEN.');
}

export function report({ json }: Output, result: unknown, ...lines: string[]): void {
  console.log(json ? printableJson(result) : lines.map(printable).join('\n'));
}

export function findingLines(label: string, findings: readonly Finding[]): string[] {
  return findings.map(({ messageEn }) => `${label}: ${messageEn}`);
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
