export default {
  'SYSLOG.TEST': 'Send a test message',
  'SYSLOG.TEST_ARRIVED': 'The server took the test message',
  'SYSLOG.TEST_SENT': 'The test message was sent. Its arrival is not confirmed, so look for it on the server.',
  'API.SYSLOG_SERVER_NOT_ALIVE': 'Syslog server is not alive (%{cause})',
  'API.SYSLOG_SERVER_ALREADY_EXISTS': 'Syslog server already exists',
  'API.SYSLOG_CERTIFICATE_NOT_TRUSTED':
    "The server's certificate is not trusted (%{cause}). A private authority goes in SYSLOG_CA_FILE.",
  'VALIDATION.INVALID_SERVER': 'Enter a host name or an IP address, without a port',
  'VALIDATION.INVALID_APP_NAME': 'Use up to 40 Latin letters, digits and signs: syslog allows no others here',
};
