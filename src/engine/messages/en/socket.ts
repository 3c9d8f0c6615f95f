export default {
  'SOCKET.CHECK': 'Connection Check',
  'SOCKET.CHECK_HINT': 'The server sends your text back over the socket that carries chat and notifications.',
  'SOCKET.NO_URL': 'No SOCKET_URL is set in config.json, so there is nothing to connect to.',
  'SOCKET.OPEN': 'Connected',
  'SOCKET.CLOSED': 'Not connected',
  'SOCKET.RECONNECT': 'Connect now',
  'SOCKET.TEXT': 'Message',
  'SOCKET.SEND': 'Send',
  'SOCKET.RECEIVED': 'Received messages',
  'SOCKET.ROUND_TRIP': '%{ms} ms',
  'API.ORIGIN_NOT_ALLOWED': 'The server does not accept connections from this site',
};
