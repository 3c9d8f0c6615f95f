export default {
  'API.NOT_READY': 'The server is not ready yet',
  'API.DATABASE_UNAVAILABLE': 'The database cannot be reached. Try again in a moment.',
  'API.FILE_STORE_UNAVAILABLE': 'The file storage cannot be reached. Try again in a moment.',
  'API.STORAGE_FULL': 'The server has run out of disk space, so nothing was saved. Tell your administrator.',
  'API.REQUEST_TOO_SLOW': 'The request arrived too slowly. Check your connection and try again.',
  'API.TOO_MANY_FIELDS': 'The request has too many fields',
  'FAULT.REQUEST_ID': 'Request ID: %{id}',
  'FAULT.NOT_SAVED': 'The save was not confirmed. What you typed is still here.',
};
