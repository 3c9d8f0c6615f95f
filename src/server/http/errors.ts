import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { Failure, invalid, tooLarge } from '../core/failure';
import { isUnstorableValue } from '../store/expressions';

const BY_CODE: Record<string, string> = {
  FST_ERR_CTP_INVALID_JSON_BODY: 'INVALID_JSON',
  FST_ERR_CTP_INVALID_MEDIA_TYPE: 'UNSUPPORTED_CONTENT_TYPE',
};

function failureOf(error: FastifyError): Failure {
  if (error instanceof Failure) return error;
  if (isUnstorableValue(error)) return invalid('INVALID_VALUE');
  const { statusCode = 500, code } = error;
  if (statusCode === 413) return tooLarge();
  return statusCode < 500 ? invalid(BY_CODE[code]) : new Failure(500, 'INTERNAL_SERVER_ERROR');
}

/** Every fault leaves in the one wire format, and only the log learns the cause of an internal one. */
export function sendFailure(error: FastifyError, request: FastifyRequest, reply: FastifyReply): FastifyReply {
  const failure = failureOf(error);
  if (failure.status >= 500) request.log.error({ err: error }, 'request failed');
  // The rest of a refused upload is read and dropped, or its sender would never get to read the answer.
  if (!request.raw.complete) request.raw.unpipe().resume();
  return reply.status(failure.status).type('application/json; charset=utf-8').send(JSON.stringify(failure));
}
