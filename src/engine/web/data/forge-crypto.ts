/** For a plain-HTTP origin, where browsers withhold WebCrypto. Nothing else loads it. */
import forge from 'node-forge';
import { fromBinary, toBinary, type Bytes } from '../../contract/cipher';
import type { Toolkit } from './encrypted-wire';

function run(cipher: forge.cipher.BlockCipher, iv: Bytes, input: Bytes): Bytes {
  cipher.start({ iv: toBinary(iv) });
  cipher.update(forge.util.createBuffer(toBinary(input)));
  if (!cipher.finish()) throw new Error('The padding is wrong.');
  return fromBinary(cipher.output.getBytes());
}

export const forgeCrypto: Toolkit = {
  async hmac(key, message) {
    const hmac = forge.hmac.create();
    hmac.start('sha256', toBinary(key));
    hmac.update(toBinary(message));
    return fromBinary(hmac.digest().getBytes());
  },
  encrypt: async (key, iv, plain) => run(forge.cipher.createCipher('AES-CBC', toBinary(key)), iv, plain),
  decrypt: async (key, iv, encrypted) => run(forge.cipher.createDecipher('AES-CBC', toBinary(key)), iv, encrypted),
  wrap: async (publicKey, key) =>
    fromBinary(
      forge.pki.publicKeyFromPem(publicKey).encrypt(toBinary(key), 'RSA-OAEP', { md: forge.md.sha256.create() }),
    ),
};
