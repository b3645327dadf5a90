import { basename } from 'node:path';

/**
 * A webpack loader that wraps a screen. webpack loads it without the TypeScript runner.
 * @this {{ resourcePath: string }}
 * @returns {string}
 */
export default function markScreen() {
  return `
    import { Alert } from 'antd';
    import Screen from ${JSON.stringify(`./${basename(this.resourcePath)}?unmarked`)};
    export default function Marked() {
      return (
        <>
          <Alert banner role="note" type="info" title="这是演示用的上一个版本。" style={{ marginBottom: 8 }} />
          <Screen />
        </>
      );
    }`;
}
