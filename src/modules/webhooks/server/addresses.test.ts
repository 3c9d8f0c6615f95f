/** Nothing here connects, or asks DNS. */
import { expect, test } from 'vitest';
import { AddressGuard, isHostEntry, REFUSED } from './addresses';

const refuses = (host, allowed = []) => new AddressGuard(allowed).refuses(new URL(`https://${host}/`));

const lookedUp = (host, addresses, allowed = []) =>
  new Promise((resolve) =>
    new AddressGuard(allowed).lookupWith(async () => addresses.map((address) => ({ address, family: 4 })))(
      host,
      { all: true },
      (error, found) => resolve(error?.code ?? found.map(({ address }) => address)),
    ),
  );

test('an address that is not public is refused, however it is spelled', () => {
  const v4 = ['127.0.0.1', '127.1', '2130706433', '0x7f.0.0.1', '0.0.0.0', '10.1.2.3', '172.31.0.1', '192.168.0.1'];
  const v6 = ['[::1]', '[::]', '[::ffff:10.0.0.1]', '[fd00::1]', '[fe80::1]', '[64:ff9b::a00:1]', '[2002:a00:1::]'];
  const rest = ['169.254.0.1', '100.64.0.1', '224.0.0.1', 'localhost', 'LOCALHOST.', 'app.localhost'];
  expect([...v4, ...v6, ...rest].filter((host) => !refuses(host))).toEqual([]);
  expect(['172.32.0.1', '[2600::1]', 'example.org'].filter((host) => refuses(host))).toEqual([]);
});

test('the setting admits what it lists, and nothing beside it', () => {
  const allowed = ['10.1.0.0/16', '::1'];
  expect(['10.1.2.3', '[::1]', '10.2.0.1'].map((host) => refuses(host, allowed))).toEqual([false, false, true]);
  expect([...allowed, 'crm.internal'].every(isHostEntry)).toBe(true);
  expect(['http://crm', 'crm:80', '10.0.0.0/33', '*'].filter(isHostEntry)).toEqual([]);
});

test('a name leads only to those of its addresses that are allowed', async () => {
  expect(await lookedUp('crm.test', ['10.0.0.1'])).toBe(REFUSED);
  expect(await lookedUp('crm.test', ['10.0.0.1', '172.32.0.1'])).toEqual(['172.32.0.1']);
  expect(await lookedUp('crm.test', ['10.0.0.1'], ['CRM.test'])).toEqual(['10.0.0.1']);
});
