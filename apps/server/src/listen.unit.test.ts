import { expect, test } from '@jest/globals';
import { colleaguesHint } from './listen';

const interfaces = () => ({
  lo: [{ address: '127.0.0.1', family: 'IPv4', internal: true }],
  eth0: [
    { address: '192.0.2.7', family: 'IPv4', internal: false },
    { address: '2001:db8::7', family: 'IPv6', internal: false },
    { address: 'fe80::1', family: 'IPv6', internal: false },
  ],
  eth1: [{ address: '169.254.3.4', family: 'IPv4', internal: false }],
});

test.each([
  ['127.0.0.1', 'add --host 0.0.0.0'],
  ['::1', 'add --host 0.0.0.0'],
  ['0.0.0.0', 'connect to http://192.0.2.7:8080, '],
  ['::', 'connect to http://192.0.2.7:8080 or http://[2001:db8::7]:8080, '],
  ['192.0.2.9', 'connect to http://192.0.2.9:8080, '],
])('a server on %s tells colleagues how to reach it', (address, hint) => {
  expect(colleaguesHint({ address, port: 8080 }, interfaces)).toContain(hint);
});

test('a server that may not list its addresses still names its port', () => {
  const refuse = () => {
    throw new Error('EAFNOSUPPORT');
  };
  expect(colleaguesHint({ address: '0.0.0.0', port: 8080 }, refuse)).toContain('port 8080 of this machine');
});
