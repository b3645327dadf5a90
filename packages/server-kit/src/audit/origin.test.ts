import { expect, test } from '@jest/globals';
import { useServer } from '@qmc/testing';
import fc from 'fast-check';
import { createHttp } from '../http/create-http';
import { plainAddress, trustedProxies } from './origin';

const server = useServer();

test('a forwarded address is believed only from a configured proxy, and is stored plainly', async () => {
  const logged = async (setting, calls) => {
    const app = await createHttp(server.store, { logger: false, trustProxy: trustedProxies(setting) });
    await server.write(({ db }) => db.deleteFrom('loginLog').execute());
    for (const [remoteAddress, forwarded] of calls)
      await app.inject({ url: '/login/link', remoteAddress, headers: { 'x-forwarded-for': forwarded } });
    await app.close();
    const entries = await server.db.selectFrom('loginLog').select('address').orderBy('id').execute();
    return entries.map(({ address }) => address);
  };
  expect(await logged(undefined, [['::ffff:10.0.0.2', '203.0.113.7']])).toEqual(['10.0.0.2']);
  const cases = [
    ['10.0.0.2', '203.0.113.7', '203.0.113.7'],
    ['::ffff:10.0.0.2', '::ffff:203.0.113.7', '203.0.113.7'],
    ['192.0.2.9', '203.0.113.7', '192.0.2.9'],
    // The caller's own claim stands before what the proxy adds.
    ['10.0.0.2', '198.51.100.1, 203.0.113.7', '203.0.113.7'],
    ['10.0.0.2', '203.0.113.7:50123', '203.0.113.7'],
    ['10.0.0.2', '[2001:DB8:0::1]:443', '2001:db8::1'],
    ['10.0.0.2', '=cmd()', '10.0.0.2'],
  ];
  expect(await logged('10.0.0.0/24, ::1', cases)).toEqual(cases.map(([, , address]) => address));
});

test('a proxy setting that is malformed, or trusts everyone, is refused by name', () => {
  for (const value of ['true', '*', '0.0.0.0/0', '::/0', '128.0.0.0/1', '::ffff:0:0/96', '::/64', '2000::/3'])
    expect(() => trustedProxies(`127.0.0.1,${value}`)).toThrow(
      `QMC_TRUST_PROXY: "${value}" would let any caller`,
    );
  for (const value of ['1', 'proxy.example', '10.0.0.1/33', '10.0.0.1;10.0.0.2', '10.0.0/8', ''])
    expect(() => trustedProxies(`127.0.0.1,${value}`)).toThrow(
      `QMC_TRUST_PROXY: "${value}" is no IP address`,
    );
  expect(['false', 'loopback, 10.0.0.0/8,fc00::/7,::1'].map(trustedProxies)).toEqual([
    false,
    ['loopback', '10.0.0.0/8', 'fc00::/7', '::1'],
  ]);
});

test('an address has one spelling, and other text is no address', () => {
  fc.assert(
    fc.property(fc.ipV4(), fc.ipV6(), fc.string(), (four, six, text) => {
      expect([four, `::ffff:${four}`, `${four}:80`].map(plainAddress)).toEqual([four, four, four]);
      const plain = plainAddress(six);
      expect([plainAddress(`[${six.toUpperCase()}]:80`), plainAddress(plain)]).toEqual([plain, plain]);
      expect(plain).toMatch(/^[\da-f:.]+$/);
      expect(plainAddress(`g${text}`)).toBeUndefined();
    }),
    { seed: 20260105 },
  );
});
