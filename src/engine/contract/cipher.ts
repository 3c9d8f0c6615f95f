/** The envelope of encrypted exchange: AES-256-CBC, then HMAC-SHA-256. docs/api.md describes it for other clients. */
export type Bytes = Uint8Array<ArrayBuffer>;

export interface Sealed {
  v: string;
  data: string;
  mac: string;
}

/** It is part of what is signed, so an answer cannot be sent back as a request. */
export type Direction = 'request' | 'answer';

export interface Primitives {
  hmac(key: Bytes, message: Bytes): Promise<Bytes>;
  encrypt(key: Bytes, iv: Bytes, plain: Bytes): Promise<Bytes>;
  decrypt(key: Bytes, iv: Bytes, encrypted: Bytes): Promise<Bytes>;
}

export const KEY_BYTES = 32;
export const WRAPPED_KEY_HEADER = 'x-encryption-key';
export const PROJECT_HEADER = 'x-project-id';
/** The part of a form that holds all its text fields. */
export const ENCRYPTED_PART = 'encrypted';

export function toBinary(bytes: Bytes): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 8192) text += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return text;
}

export const fromBinary = (text: string): Bytes => new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
export const toBase64 = (bytes: Bytes): string => btoa(toBinary(bytes));
export const fromBase64 = (text: string): Bytes => fromBinary(atob(text));
export const randomBytes = (length: number): Bytes => crypto.getRandomValues(new Uint8Array(length));

const utf8 = (text: string): Bytes => new TextEncoder().encode(text) as Bytes;

const isSame = (a: Bytes, b: Bytes): boolean =>
  a.length === b.length && a.reduce((difference, byte, at) => difference | (byte ^ (b[at] ?? 0)), 0) === 0;

const aesKey = (key: Bytes) => crypto.subtle.importKey('raw', key, 'AES-CBC', false, ['encrypt', 'decrypt']);

export const webCrypto: Primitives = {
  async hmac(key, message) {
    const imported = await crypto.subtle.importKey('raw', key, { name: 'HMAC', hash: 'SHA-256' }, false, ['sign']);
    return new Uint8Array(await crypto.subtle.sign('HMAC', imported, message));
  },
  encrypt: async (key, iv, plain) =>
    new Uint8Array(await crypto.subtle.encrypt({ name: 'AES-CBC', iv }, await aesKey(key), plain)),
  decrypt: async (key, iv, encrypted) =>
    new Uint8Array(await crypto.subtle.decrypt({ name: 'AES-CBC', iv }, await aesKey(key), encrypted)),
};

export interface Cipher {
  seal(direction: Direction, text: string): Promise<Sealed>;
  /** Rejects anything that was not sealed under this key, for this direction. */
  open(direction: Direction, sealed: unknown): Promise<string>;
}

export async function cipherOf(key: Bytes, { hmac, encrypt, decrypt } = webCrypto): Promise<Cipher> {
  const [cipherKey, macKey] = await Promise.all([hmac(key, utf8('cipher')), hmac(key, utf8('mac'))]);
  const macOf = (direction: Direction, v: string, data: string): Promise<Bytes> =>
    hmac(macKey, utf8(`${direction}.${v}.${data}`));
  return {
    async seal(direction, text) {
      const iv = randomBytes(16);
      const [v, data] = [toBase64(iv), toBase64(await encrypt(cipherKey, iv, utf8(text)))];
      return { v, data, mac: toBase64(await macOf(direction, v, data)) };
    },
    async open(direction, sealed) {
      const { v, data, mac } = sealed as Sealed;
      // Checked first, so that nothing about the padding can be learned.
      if (!isSame(fromBase64(mac), await macOf(direction, v, data))) throw new Error('The MAC does not match.');
      return new TextDecoder('utf-8', { fatal: true }).decode(
        await decrypt(cipherKey, fromBase64(v), fromBase64(data)),
      );
    },
  };
}
