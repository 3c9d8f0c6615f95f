import ipaddr from 'ipaddr.js';
import type { Stored } from '../../store/database';

type Rule = Pick<Stored<'ipFilter'>, 'ipaddress' | 'expiry'>;

const numberOf = ({ octets }: ipaddr.IPv4): number => octets.reduce((sum, octet) => sum * 256 + octet, 0);

const networkOf = (address: number, prefix: number): number => Math.floor(address / 2 ** (32 - prefix));

/** An IPv4 address, also where it is mapped into IPv6 in any notation, or a proxy has added the port. */
function callerNumber(ip: string): number | undefined {
  const bare = ip.replace(/^([\d.]+):\d+$/, '$1');
  const address = ipaddr.isValid(bare) ? ipaddr.process(bare) : undefined;
  return address instanceof ipaddr.IPv4 ? numberOf(address) : undefined;
}

/** A test of an address that costs one look-up for each prefix length, however many rules there are. */
export function blacklistOf(rules: Rule[]): (ip: string | null) => boolean {
  const expiries = new Map<number, Map<number, number>>();
  for (const { ipaddress, expiry } of rules) {
    const [address, prefix] = ipaddr.IPv4.parseCIDR(ipaddress.includes('/') ? ipaddress : `${ipaddress}/32`);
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
