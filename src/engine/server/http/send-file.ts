import { create as contentDisposition } from 'content-disposition';
import type { FastifyReply } from 'fastify';
import parseRange from 'range-parser';
import { AUDIO_TYPES, IMAGE_TYPES, VIDEO_TYPES } from '../../contract/kinds/file';
import { Failure } from '../core/failure';
import type { Call } from '../core/feature';
import type { StoredFile } from '../resource/upload';
import { openFile } from '../sealing/files';

const SHOWN_INLINE = [...IMAGE_TYPES, ...VIDEO_TYPES, ...AUDIO_TYPES];

type Sendable = Pick<StoredFile, 'key' | 'name' | 'type' | 'size' | 'secret'>;

export const startsDownload = ({ method, headers }: Call['request']): boolean =>
  method === 'GET' && (headers.range?.startsWith('bytes=0-') ?? true);

/** Streams a stored file, or the range of it that a player or a resumed download asks for. */
export async function sendFile(
  { app, request, reply }: Pick<Call, 'app' | 'request' | 'reply'>,
  file: Sendable,
): Promise<FastifyReply> {
  const etag = `"${file.key}"`;
  const { range: wanted, 'if-range': ifRange = etag, 'if-none-match': cached } = request.headers;
  const ranges = wanted && ifRange === etag ? parseRange(file.size, wanted, { combine: true }) : undefined;
  if (ranges === -1) {
    reply.header('content-range', `bytes */${file.size}`);
    throw new Failure(416, 'RANGE_NOT_SATISFIABLE');
  }
  const range = Array.isArray(ranges) && ranges.type === 'bytes' && ranges.length === 1 ? ranges[0] : undefined;
  const content = cached === etag ? undefined : await openFile(app.files, file, range);
  reply.headers({
    etag,
    'accept-ranges': 'bytes',
    'cache-control': 'private, max-age=3600',
    'cross-origin-resource-policy': 'cross-origin',
    // Whatever a file holds, it never runs as a page of this origin.
    'content-security-policy': "default-src 'none'; img-src 'self'; media-src 'self'; style-src 'unsafe-inline'",
  });
  if (!content) return reply.status(304).send();
  if (range) reply.status(206).header('content-range', `bytes ${range.start}-${range.end}/${file.size}`);
  return reply
    .type(file.type)
    .header('content-length', range ? range.end - range.start + 1 : file.size)
    .header(
      'content-disposition',
      contentDisposition(file.name, { type: SHOWN_INLINE.includes(file.type) ? 'inline' : 'attachment' }),
    )
    .send(content);
}
