// Apostrophes already there count as part of the start, so that removing exactly one always restores the text.
const RUNS_AS_FORMULA = /^'*[=+\-@\t\r＝＋－＠]/;

/** Keeps Excel from running a CSV cell as a formula. */
export function guardFormula(text: string): string {
  return RUNS_AS_FORMULA.test(text) ? `'${text}` : text;
}

export function unguardFormula(text: string): string {
  return text.startsWith("'") && RUNS_AS_FORMULA.test(text) ? text.slice(1) : text;
}
