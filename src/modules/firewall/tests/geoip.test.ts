import { project } from '../../../generated/project';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { scratchFolder } from '../../../../tests/support/environment';
import { geoDatabase } from '../../../../tests/support/geoip';
import { readSettings } from '../../../engine/server/core/settings';
import { openGeoIp } from '../server/geoip';

test('the City, ASN and Anonymous IP files each give their details', async () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const paths = Object.entries({
    'GeoLite2-City': geoDatabase([203, 0, 113], { city: { names: { en: 'Malmö' } } }),
    'GeoLite2-ASN': geoDatabase([203, 0], { autonomous_system_organization: 'Example Net' }),
    'GeoIP2-Anonymous-IP': geoDatabase([203, 0, 113, 9], { is_tor_exit_node: true }, 'GeoIP2-Anonymous-IP'),
  }).map(([name, bytes]) => {
    writeFileSync(join(folder, name), bytes);
    return join(folder, name);
  });
  const locate = await openGeoIp(readSettings(project, { GEOIP_DB: paths.join(', ') }).GEOIP_DB);
  const place = { city: 'Malmö', isp: 'Example Net' };
  expect(locate('203.0.113.9')).toMatchObject({ ...place, proxy: 'yes', threatLevel: 'Critical' });
  expect(locate('203.0.113.1')).toMatchObject({ ...place, proxy: 'no', threatLevel: 'Low' });
  expect(locate('192.0.2.1')).toMatchObject({ isp: 'unknown', proxy: 'unknown' });
  expect(() => readSettings(project, { GEOIP_DB: `${paths[0]},absent.mmdb` })).toThrow('GEOIP_DB');
});
