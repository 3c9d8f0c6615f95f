/** Backups in the format of the `age` command, which opens them without this program. */
import { ReadableStream as WebStream } from 'node:stream/web';
import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { StartupError } from '../../core/startup-error';
import type { Bytes } from './archive';

const asStream = (bytes: Bytes): ReadableStream<Uint8Array> => WebStream.from(bytes) as ReadableStream<Uint8Array>;

/** A key with a mistyped letter is refused here, by its checksum. */
export function encrypterFor(recipients: string[]): Encrypter {
  const encrypter = new Encrypter();
  for (const recipient of recipients) {
    try {
      encrypter.addRecipient(recipient);
    } catch (cause) {
      throw new StartupError(`BACKUP_RECIPIENT ${recipient} is mistyped: it is no age public key.`, { cause });
    }
  }
  return encrypter;
}

export const encrypted = async (bytes: Bytes, recipients: string[]): Promise<Bytes> =>
  (await encrypterFor(recipients).encrypt(asStream(bytes))) as unknown as Bytes;

export async function decrypted(bytes: Bytes, identities: string[]): Promise<Bytes> {
  const decrypter = new Decrypter();
  for (const identity of identities) decrypter.addIdentity(identity);
  return (await decrypter.decrypt(asStream(bytes))) as unknown as Bytes;
}

export async function newKeyPair(): Promise<{ identity: string; recipient: string }> {
  const identity = await generateX25519Identity();
  return { identity, recipient: await identityToRecipient(identity) };
}
