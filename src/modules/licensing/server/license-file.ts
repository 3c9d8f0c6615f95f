import { createHash, sign, verify } from 'node:crypto';
import { invalid, isDate, parseJsonOrKeep, type App, type Reader, type Stored } from 'haven-console/server';
import { hasExpired, pack } from '../../distribution/server';
import type { Attributes } from '../contract/license-terms';
import { unpack, type Files } from './archive';
import { attributesIn } from './attributes';
import { decrypt, encrypt, secretOf, signingKey, wrapped } from './crypto';

const FORMAT = 1;
const MANIFEST = 'manifest.json';
const SIGNATURE = 'manifest.sig';

interface Manifest {
  format: number;
  software: string;
  files: { name: string; type: string; action: string; hash: string }[];
}

/** What the encrypted file says. */
export interface Terms extends Pick<Stored<'license'>, 'serial' | 'instanceLimit' | 'expiryDate'> {
  licenseId: number;
  client: { id: number; name: string };
  software: Pick<Stored<'software'>, 'id' | 'guid' | 'name' | 'code'>;
  attributes: Attributes;
  issuedAt: string;
}

const hashOf = (content: Buffer): string => createHash('sha256').update(content).digest('hex');

async function termsOf({ db }: Reader, license: Stored<'license'>): Promise<[Terms, publicKey: string | null]> {
  const { id: licenseId, serial, clientId, softwareId, instanceLimit, expiryDate } = license;
  const client = await db
    .selectFrom('client')
    .select(['id', 'name'])
    .where('id', '=', clientId)
    .executeTakeFirstOrThrow();
  const { publicKey, ...software } = await db
    .selectFrom('software')
    .select(['id', 'guid', 'name', 'code', 'publicKey'])
    .where('id', '=', softwareId)
    .executeTakeFirstOrThrow();
  const [attributes, issuedAt] = [attributesIn(license.attributes), new Date().toISOString()];
  return [{ licenseId, serial, client, software, instanceLimit, expiryDate, attributes, issuedAt }, publicKey];
}

export async function writeLicenseFile(reader: Reader, license: Stored<'license'>): Promise<Buffer> {
  const [terms, publicKey] = await termsOf(reader, license);
  const secret = secretOf(reader.app, terms.software.guid);
  const wrappedSecret = wrapped(secret, publicKey);
  const parts = [
    { name: 'license.enc', type: 'license', action: 'decrypt', content: encrypt(secret, JSON.stringify(terms)) },
    ...(wrappedSecret ? [{ name: 'secret.enc', type: 'key', action: 'unwrap', content: wrappedSecret }] : []),
  ];
  const files = parts.map(({ content, ...entry }) => ({ ...entry, hash: hashOf(content) }));
  const manifest = Buffer.from(JSON.stringify({ format: FORMAT, software: terms.software.guid, files }, null, 2));
  return pack(
    new Map([
      [MANIFEST, manifest],
      [SIGNATURE, sign(null, manifest, await signingKey(reader.app))],
      ...parts.map(({ name, content }): [string, Buffer] => [name, content]),
    ]),
  );
}

const MISSING_PART = {
  name: 'MANIFEST_MISSING_NAME',
  type: 'MANIFEST_MISSING_TYPE',
  action: 'MANIFEST_MISSING_ACTION',
  hash: 'MANIFEST_MISSING_HASH',
};

function manifestIn(bytes: Buffer): Manifest {
  const manifest = Object(parseJsonOrKeep(bytes.toString())) as Partial<Manifest>;
  if (!Array.isArray(manifest.files) || manifest.files.length === 0) throw invalid('MANIFEST_INVALID');
  for (const [part, message] of Object.entries(MISSING_PART)) {
    const values = manifest.files.map((entry) => (Object(entry) as Record<string, unknown>)[part]);
    if (!values.every((value) => typeof value === 'string' && value !== '')) throw invalid(message);
  }
  return manifest as Manifest;
}

/** Proves the manifest by its signature, and then every other file by the manifest. */
async function verified(app: App, files: Files): Promise<Manifest> {
  const [text, signature] = [files.get(MANIFEST), files.get(SIGNATURE)];
  if (!text || !signature) throw invalid('LICENSE_FILES_MISSING');
  const manifest = manifestIn(text);
  if (!verify(null, text, await signingKey(app), signature)) throw invalid('LICENSE_SIGNATURE_MISMATCH');
  for (const { name, hash } of manifest.files) {
    const content = files.get(name);
    if (!content) throw invalid('LICENSE_FILES_MISSING');
    if (hashOf(content) !== hash) throw invalid('LICENSE_HASH_MISMATCH');
  }
  if (manifest.format !== FORMAT || files.size > manifest.files.length + 2) throw invalid('LICENSE_FORMAT_INVALID');
  return manifest;
}

function decrypted(app: App, manifest: Manifest, files: Files): Terms | undefined {
  const content = files.get(manifest.files.find(({ type }) => type === 'license')?.name ?? '');
  try {
    return content && (JSON.parse(decrypt(secretOf(app, manifest.software), content)) as Terms);
  } catch {
    return undefined;
  }
}

export async function readLicenseFile(app: App, bytes: Buffer): Promise<Terms> {
  const files = await unpack(bytes);
  const terms = decrypted(app, await verified(app, files), files);
  if (!terms?.serial) throw invalid('INVALID_ENCRYPTED_LICENSE');
  if (!isDate(terms.expiryDate) || hasExpired(terms.expiryDate)) throw invalid('INVALID_EXPIRY_DATE');
  return terms;
}
