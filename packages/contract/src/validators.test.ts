import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { isExternalLink } from './menu';
import { ipv4Problem, isEmail, isMobile, isNationalId, nationalIdCheckCharacter } from './validators';

const withCheck = (first17) => first17 + nationalIdCheckCharacter(first17);

test.each([
  [
    'an external link',
    isExternalLink,
    ['https://a.example', 'http://a', 'mailto:a@b.c', 'tel:1'],
    ['/http:', 'javascript:1', 'httpx'],
  ],
  ['an e-mail address', isEmail, ['a.b+c@mail.example.cn'], ['a@b', 'a b@c.d', 'a@b..c', 'a@b.c,d@e.f', '']],
  [
    'a mobile number',
    isMobile,
    ['13000000000', '19900000000'],
    ['12000000000', '1300000000', '130000000000', '13000000000\n'],
  ],
  [
    'an IPv4 address or nothing',
    (text) => !ipv4Problem(text),
    ['', null, '0.0.0.0', '192.0.2.255'],
    ['256.0.0.1', '1.2.3', '1.2.3.4.5', '01.2.3.4', '1..2.3'],
  ],
  [
    'a national ID',
    isNationalId,
    // The two worked examples of GB 11643 are this one and one born in 1880.
    ['11010519491231002X', '11010519491231002x', '110105491231002', withCheck('11010520000229002')],
    [
      '110105194912310021',
      '110105490231002',
      withCheck('11010519000229002'),
      withCheck('99010519491231002'),
      withCheck('11010529991231002'),
      '1101051949123100',
    ],
  ],
])('%s is told from what is not', (_name, accepts, good, bad) => {
  expect([...good, ...bad].filter((text) => accepts(text))).toEqual(good);
});

test('a wrong IP address gets the specified words', () => {
  expect(ipv4Problem('x')).toBe('请输入正确的IP地址');
});

test('every real birthday makes a valid ID, and any one wrong digit spoils it', () => {
  const birthday = fc.date({ min: new Date('1900-01-01'), max: new Date('2020-12-31'), noInvalidDate: true });
  fc.assert(
    fc.property(
      birthday,
      fc.integer({ min: 100, max: 999 }),
      fc.nat(17),
      fc.nat(9),
      (born, serial, place, digit) => {
        const id = withCheck(`320102${born.toISOString().slice(0, 10).replaceAll('-', '')}${serial}`);
        const typed = id.slice(0, place) + digit + id.slice(place + 1);
        expect([isNationalId(id), isNationalId(typed)]).toEqual([true, typed === id]);
      },
    ),
    { seed: 11_643, numRuns: 1000 },
  );
});
