import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { rtfPictures } from './rtf-pictures';

const picture = (kind, hex) =>
  `{\\pict{\\*\\picprop{\\sp{\\sn fLine}{\\sv 0}}}\\picw120\\pich-8\\${kind}\\bliptag-12{\\*\\blipuid 0abc12}${hex}}`;
const asWord = (kind, hex) =>
  `{\\*\\shppict${picture(kind, hex)}}{\\nonshppict${picture('wmetafile8', '0100')}}`;

test('each picture counts once, and one that browsers cannot show keeps its place', () => {
  const rtf = `{\\rtf1 \\{\\\\pict\\}${asWord('pngblip', '8950\r\n4e47')}${asWord('emfblip', '01')}{\\pict\\jpegblip ffd8}}`;
  expect(rtfPictures(rtf)).toEqual([
    { type: 'image/png', bytes: Uint8Array.of(0x89, 0x50, 0x4e, 0x47) },
    undefined,
    { type: 'image/jpeg', bytes: Uint8Array.of(0xff, 0xd8) },
  ]);
});

test('any bytes come back as they were, and a text that is cut short gives only its whole pictures', () => {
  fc.assert(
    fc.property(fc.array(fc.uint8Array({ minLength: 1 })), fc.nat(), (files, cut) => {
      const hexes = files.map((bytes) => Buffer.from(bytes).toString('hex').replace(/.{7}/g, '$&\n'));
      const rtf = hexes.map((hex) => asWord('pngblip', hex)).join('\\par 文');
      expect(rtfPictures(rtf).map(({ bytes }) => bytes)).toEqual(files);
      const some = rtfPictures(rtf.slice(0, cut % (rtf.length + 1))).map(({ bytes }) => bytes);
      expect(some).toEqual(files.slice(0, some.length));
    }),
    { seed: 8 },
  );
});
