import { withOperations } from '../../core/feature';
import { addExchange, decrypted, orBadKey } from './exchange';
import { PROJECT_SECONDS, projectIdOf, publicKeyOf, unwrap } from './keys';

export const encryption = withOperations('encryption', {
  handlers: {
    encryptionKey: async ({ app }) => ({ publicKey: await publicKeyOf(app) }),
    registerEncryptionKey: async ({ app, body }) => ({
      projectId: projectIdOf(app, await orBadKey(() => unwrap(app, body.key))),
      expiresIn: PROJECT_SECONDS,
    }),
  },
  http: addExchange,
  decodeBody: decrypted,
});
