/** A release that cannot be accepted, with the cause in English (`message`) and in Chinese. */
export class InvalidRelease extends Error {
  constructor(
    message: string,
    readonly chinese: string,
    readonly tooLarge = false,
  ) {
    super(message);
  }
}

/** A name from an untrusted archive, safe to print on one line. */
export function quoted(name: string): string {
  return JSON.stringify(name.slice(0, 120));
}
