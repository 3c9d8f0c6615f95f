export default {
  'API.DATABASE_BUSY': 'The server is busy with a long change, so nothing was saved. Try again in a moment.',
  'API.ALREADY_DONE': 'This has already been done. Reload to see the result.',
  'API.INVALID_IDEMPOTENCY_KEY': 'Idempotency-Key must be 1 to 255 ASCII characters',
  'API.REQUEST_ABANDONED': 'The request was cancelled',
};
