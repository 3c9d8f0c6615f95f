/** Keeps webhooks from reaching into the network that the server stands in. */
import type { LookupAddress } from 'node:dns';
import { BlockList, isIP, type LookupFunction } from 'node:net';

const familyOf = (address: string): 'ipv4' | 'ipv6' => (isIP(address) === 6 ? 'ipv6' : 'ipv4');

function rangesOf(ranges: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const range of ranges) {
    const [address = '', bits] = range.split('/');
    if (bits) list.addSubnet(address, Number(bits), familyOf(address));
    else list.addAddress(address, familyOf(address));
  }
  return (address) => list.check(address, familyOf(address));
}

const isSpecialV4 = rangesOf([
  '0.0.0.0/8',
  '10.0.0.0/8',
  '100.64.0.0/10',
  '127.0.0.0/8',
  '169.254.0.0/16',
  '172.16.0.0/12',
  '192.0.0.0/24',
  '192.0.2.0/24',
  '192.88.99.0/24',
  '192.168.0.0/16',
  '198.18.0.0/15',
  '198.51.100.0/24',
  '203.0.113.0/24',
  '224.0.0.0/3',
]);
const isGlobalV6 = rangesOf(['2000::/3']);
/** Tunnels, which wrap an IPv4 address, and the ranges for examples. */
const isSpecialV6 = rangesOf(['2001::/23', '2001:db8::/32', '2002::/16', '3fff::/20']);

const isPublic = (address: string): boolean =>
  isIP(address) === 4 ? !isSpecialV4(address) : isGlobalV6(address) && !isSpecialV6(address);

/** A host name, an address, or a range such as 10.1.0.0/16. */
export function isHostEntry(entry: string): boolean {
  const [, address = '', bits = '0'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  if (isIP(address)) return Number(bits) <= (isIP(address) === 4 ? 32 : 128);
  return /^[\w-]+(\.[\w-]+)*$/.test(entry);
}

export const REFUSED = 'ADDRESS_NOT_ALLOWED';

export const hostOf = (url: URL): string => url.hostname.replace(/^\[|\]$|\.$/g, '');

export class AddressGuard {
  readonly #names: string[];
  readonly #isListed: (address: string) => boolean;

  constructor(allowed: string[]) {
    this.#names = allowed.map((entry) => entry.toLowerCase());
    this.#isListed = rangesOf(allowed.filter((entry) => isIP(entry.split('/')[0] ?? '')));
  }

  #admits(host: string, address: string): boolean {
    return this.#names.includes(host) || this.#isListed(address) || isPublic(address);
  }

  /** What can be told without asking DNS. */
  refuses(url: URL): boolean {
    const host = hostOf(url);
    const address = /(^|\.)localhost$/.test(host) ? '127.0.0.1' : host;
    return isIP(address) !== 0 && !this.#admits(host, address);
  }

  /** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
  lookupWith(resolve: (host: string) => Promise<LookupAddress[]>): LookupFunction {
    return (host, { all }, done) =>
      void resolve(host).then(
        (found) => {
          const admitted = found.filter(({ address }) => this.#admits(host.replace(/\.$/, ''), address));
          if (!admitted[0]) done(Object.assign(new Error('The address is not allowed'), { code: REFUSED }), '');
          else if (all) done(null, admitted);
          else done(null, admitted[0].address, admitted[0].family);
        },
        (error: Error) => done(error, ''),
      );
  }
}
