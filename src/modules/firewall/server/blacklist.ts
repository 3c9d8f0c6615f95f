import type { Stored } from 'haven-console/server';
import ipaddr from 'ipaddr.js';

type Rule = Pick<Stored<'ipFilter'>, 'ipaddress' | 'expiry'>;

const numberOf = (octets: number[]): number => octets.reduce((sum, octet) => sum * 256 + octet, 0);

const networkOf = (address: number, prefix: number): number => Math.floor(address / 2 ** (32 - prefix));

/** An IPv4 address, also where it is mapped into IPv6 in any notation. */
function callerNumber(ip: string): number | undefined {
  const address = ipaddr.isValid(ip) ? ipaddr.process(ip) : undefined;
  return address instanceof ipaddr.IPv4 ? numberOf(address.octets) : undefined;
}

/** A test of an address that costs one look-up for each prefix length, however many rules there are. */
export function blacklistOf(rules: Rule[]): (ip: string | null) => boolean {
  const expiries = new Map<number, Map<number, number>>();
  for (const { ipaddress, expiry } of rules) {
    // A stored address has passed its check, and splitting it is several times faster than parsing it.
    const parts = ipaddress.split(/[./]/).map(Number);
    const [address, prefix] = [parts.slice(0, 4), parts[4] ?? 32];
    const [networks, network] = [
      expiries.get(prefix) ?? new Map<number, number>(),
      networkOf(numberOf(address), prefix),
    ];
    networks.set(network, Math.max(networks.get(network) ?? 0, expiry ? Date.parse(expiry) : Infinity));
    expiries.set(prefix, networks);
  }
  const byPrefix = [...expiries];
  return (ip) => {
    const address = ip && byPrefix.length > 0 ? callerNumber(ip) : undefined;
    if (address === undefined) return false;
    return byPrefix.some(([prefix, networks]) => (networks.get(networkOf(address, prefix)) ?? 0) > Date.now());
  };
}
