import { BlockList } from 'node:net';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { networkOf } from './network';

test.each([
  ['192.0.2.1', '192.0.2.1'],
  ['::ffff:192.0.2.1', '192.0.2.1'],
  ['::FFFF:c000:0202', '192.0.2.2'],
  ['2001:DB8::1', '2001:db8:0:0::/64'],
  ['2001:0db8:0000:0001:2:3:4:5', '2001:db8:0:1::/64'],
  ['fe80::1%eth0', 'fe80:0:0:0::/64'],
  ['::', '0:0:0:0::/64'],
  ['not an address', 'not an address'],
])('%s is counted as %s', (address, network) => {
  expect(networkOf(address)).toBe(network);
});

test('two IPv6 addresses count as one exactly when Node finds them in one /64', () => {
  const address = fc.array(fc.constantFrom('0', '0', '0', '0', '00a'), { minLength: 8, maxLength: 8 });
  fc.assert(
    fc.property(address, address, (first, second) => {
      const [a, b] = [first.join(':'), new URL(`http://[${second.join(':')}]`).hostname.slice(1, -1)];
      const subnet = new BlockList();
      subnet.addSubnet(a, 64, 'ipv6');
      expect(networkOf(a) === networkOf(b)).toBe(subnet.check(b, 'ipv6'));
    }),
    { seed: 64, numRuns: 500 },
  );
  fc.assert(
    fc.property(fc.ipV6(), (any) => /^(([\da-f]+:){4}:\/64|[\d.]+)$/.test(networkOf(any))),
    { seed: 64, numRuns: 500 },
  );
});
