import { forbidden, type Db } from 'haven-console/server';
import ipaddr from 'ipaddr.js';

function isWithin(ip: string, range: string): boolean {
  if (!ipaddr.IPv4.isValidFourPartDecimal(ip)) return false;
  return ipaddr.IPv4.parse(ip).match(ipaddr.IPv4.parseCIDR(range.includes('/') ? range : `${range}/32`));
}

/** With the setting on, only what is listed passes: an empty list, or an IPv6 caller, does not. */
export async function isAllowedAddress(db: Db, clientId: number, ip: string | null): Promise<boolean> {
  const ranges = await db
    .selectFrom('client')
    .leftJoin('whitelistedIp', 'whitelistedIp.clientId', 'client.id')
    .select('whitelistedIp.ipaddress')
    .where('client.id', '=', clientId)
    .where('client.whitelistEnabled', '=', true)
    .execute();
  return ranges.length === 0 || ranges.some(({ ipaddress }) => ipaddress && ip && isWithin(ip, ipaddress));
}

/** The refusal names the address, since whoever is behind a router or a proxy does not know it. */
export async function assertAllowedAddress(db: Db, clientId: number, ip: string | null): Promise<void> {
  if (!(await isAllowedAddress(db, clientId, ip)))
    throw forbidden({ msg: 'INVALID_CLIENT_IP', args: { ip: ip ?? '' } });
}
