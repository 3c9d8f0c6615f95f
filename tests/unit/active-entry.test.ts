import { expect, test } from 'vitest';
import { activeEntry } from '../../src/engine/web/shell/active-entry';
import { catalog, ifListed } from '../support/project';
import '../support/started-console';

const MENU = [
  { path: '/' },
  ...Object.values(catalog.entities).flatMap(({ menu, routes: [path = '', ...aliases] }) =>
    menu ? [{ path, aliases }] : [],
  ),
];

const firstRoute = (name: string): string | undefined => catalog.entities[name]?.routes[0];

test.each([
  ['/FEELINGS/edit/2', 'secondEmotion'],
  ['/platforms', 'platform'],
  ['/platforms/1/users/create', 'software'],
  ['/software/1/submodule/2/versions', 'software'],
  ['/software-submodule/2/versions', 'submodule'],
  ...ifListed('licensing', ['/license/1/instances', 'license']),
  ['/client/1/whitelisted-ips', 'client'],
  ...ifListed('billing', ['/invoices/view/3', 'invoice']),
  ['/comments', 'journalEntry'],
])('%s belongs to the entry of %s', (address, entity) => {
  expect(activeEntry(MENU, address)).toMatchObject({ path: firstRoute(entity) });
});

test('a nested list takes its own entry where its parent is not offered, and the root holds only itself', () => {
  const offered = MENU.filter(({ path }) => path !== firstRoute('client'));
  expect(activeEntry(offered, '/client/1/whitelisted-ips')?.path).toBe('/whitelisted-ips');
  expect([activeEntry(MENU, '/')?.path, activeEntry(MENU, '/personal-setting')]).toEqual(['/', undefined]);
});
