import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { FileStoreError } from '../adapters/file-store';
import { Failure, invalid, tooLarge } from '../core/failure';
import { isUnstorableValue } from '../store/expressions';
import { isDatabaseBusy, isDatabaseFull, isDatabaseOut } from '../store/faults';

const BY_CODE: Record<string, string> = {
  FST_ERR_CTP_INVALID_JSON_BODY: 'INVALID_JSON',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'UNSUPPORTED_CONTENT_TYPE',
};

/** A fault of the surroundings, which passes once they are mended. */
export function outageOf(error: NodeJS.ErrnoException): Failure | undefined {
  if (error instanceof FileStoreError) return new Failure(503, 'FILE_STORE_UNAVAILABLE');
  if (error.code === 'ENOSPC' || error.code === 'EDQUOT' || isDatabaseFull(error))
    return new Failure(507, 'STORAGE_FULL');
  if (isDatabaseBusy(error)) return new Failure(503, 'DATABASE_BUSY');
  if (isDatabaseOut(error)) return new Failure(503, 'DATABASE_UNAVAILABLE');
  return error.syscall ? new Failure(503, 'FILE_STORE_UNAVAILABLE') : undefined;
}

export function failureOf(error: FastifyError): Failure {
  if (error instanceof Failure) return error;
  if (isUnstorableValue(error)) return invalid('INVALID_VALUE');
  const { statusCode = 500, code } = error;
  if (statusCode === 413) return tooLarge();
  return statusCode < 500 ? invalid(BY_CODE[code]) : (outageOf(error) ?? new Failure(500, 'INTERNAL_SERVER_ERROR'));
}

/** Every fault leaves in the one wire format, and only the log learns the cause of an internal one. */
export function sendFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const failure = failureOf(error);
  if (failure.status >= 500) request.log.error({ err: error }, 'request failed');
  if (failure.status === 503) reply.header('retry-after', 5);
  // The rest of a refused upload is read and dropped, or its sender would never get to read the answer.
  if (!request.raw.complete) request.raw.unpipe().resume();
  // Node has let go of a connection that asks for an upgrade, so nothing else would close it.
  if (request.headers.upgrade) reply.raw.once('finish', () => request.socket.destroySoon());
  return reply.status(failure.status).type('application/json; charset=utf-8').send(JSON.stringify(failure));
}
