import { readFile } from 'node:fs/promises';
import { Reader, type AnonymousIPResponse, type CityResponse, type IspResponse } from 'mmdb-lib';
import { StartupError } from '../core/startup-error';

export interface IpDetails {
  country: string;
  province: string;
  city: string;
  isp: string;
  proxy: 'yes' | 'no' | 'unknown';
  threatLevel: 'Low' | 'Medium' | 'High' | 'Critical' | 'unknown';
}

export type Locate = (ip: string) => IpDetails;

/** City databases keep these under `traits`; the ISP, ASN and Anonymous IP ones at the top. */
type Traits = AnonymousIPResponse & Partial<IspResponse> & { is_anonymous_proxy?: boolean };

const UNKNOWN = 'unknown';

function threatOf(traits: Traits): IpDetails['threatLevel'] | undefined {
  if (traits.is_tor_exit_node) return 'Critical';
  if (traits.is_public_proxy || traits.is_residential_proxy || traits.is_anonymous_proxy) return 'High';
  return traits.is_anonymous_vpn || traits.is_anonymous ? 'Medium' : undefined;
}

function detailsOf(found: CityResponse | null | undefined, listsProxies: boolean): IpDetails {
  const traits: Traits = { ...(found as Traits), ...found?.traits };
  const threat = threatOf(traits);
  return {
    country: found?.country?.names?.en ?? UNKNOWN,
    province: found?.subdivisions?.[0]?.names?.en ?? UNKNOWN,
    city: found?.city?.names?.en ?? UNKNOWN,
    isp: traits.isp ?? traits.autonomous_system_organization ?? UNKNOWN,
    // A database that lists no proxies clears no address of being one.
    proxy: threat ? 'yes' : found && listsProxies ? 'no' : UNKNOWN,
    threatLevel: threat ?? (found && listsProxies ? 'Low' : UNKNOWN),
  };
}

/** Looks addresses up in a MaxMind-format file, held in memory. Without one, everything is unknown. */
export async function openGeoIp(path: string | undefined): Promise<Locate> {
  if (!path) return () => detailsOf(undefined, false);
  try {
    const reader = new Reader<CityResponse>(await readFile(path));
    const listsProxies = /anonymous|insights/i.test(reader.metadata.databaseType);
    return (ip) => detailsOf(reader.get(ip), listsProxies);
  } catch (cause) {
    throw new StartupError(`GEOIP_DB is not a MaxMind-format file: ${(cause as Error).message}`, { cause });
  }
}
