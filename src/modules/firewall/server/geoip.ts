import { readFile } from 'node:fs/promises';
import { StartupError } from 'haven-console/server';
import { Reader, type AnonymousIPResponse, type CityResponse, type IspResponse } from 'mmdb-lib';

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

/** Of several records, the first that has a detail gives it. */
function detailsOf(records: CityResponse[], listsProxies: boolean): IpDetails {
  const first = (pick: (record: CityResponse) => string | undefined): string =>
    records.map(pick).find(Boolean) ?? UNKNOWN;
  const traits = Object.assign({}, ...records.flatMap((record) => [record.traits, record]).reverse()) as Traits;
  const threat = threatOf(traits);
  const found = records.length > 0;
  return {
    country: first(({ country }) => country?.names?.en),
    province: first(({ subdivisions }) => subdivisions?.[0]?.names?.en),
    city: first(({ city }) => city?.names?.en),
    isp: traits.isp ?? traits.autonomous_system_organization ?? UNKNOWN,
    // A database that lists no proxies clears no address of being one.
    proxy: threat ? 'yes' : found && listsProxies ? 'no' : UNKNOWN,
    threatLevel: threat ?? (found && listsProxies ? 'Low' : UNKNOWN),
  };
}

async function openReader(path: string): Promise<Reader<CityResponse>> {
  try {
    return new Reader<CityResponse>(await readFile(path));
  } catch (cause) {
    throw new StartupError(`GEOIP_DB: ${path} is not a MaxMind-format file: ${(cause as Error).message}`, { cause });
  }
}

/** Looks addresses up in MaxMind-format files, held in memory. Without any, everything is unknown. */
export async function openGeoIp(paths: string[]): Promise<Locate> {
  const readers = await Promise.all(paths.map(openReader));
  const listsProxies = readers.some(({ metadata }) => /anonymous|insights/i.test(metadata.databaseType));
  return (ip) =>
    detailsOf(
      readers.flatMap((reader) => reader.get(ip) ?? []),
      listsProxies,
    );
}
