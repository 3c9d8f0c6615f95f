import { constants } from 'node:zlib';
import compress from '@fastify/compress';
import type { Feature } from '../../core/feature';

export const compression: Feature = {
  async http(server) {
    await server.register(compress, {
      // Stored files keep their length and ranges, and the console's own were compressed at build time.
      customTypes: /^application\/json|^text\/(csv|html)/,
      encodings: ['br', 'gzip'],
      brotliOptions: { params: { [constants.BROTLI_PARAM_QUALITY]: 3 } },
      // Below one packet there is nothing to gain.
      threshold: 1400,
      globalDecompression: false,
    });
  },
};
