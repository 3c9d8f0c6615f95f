paths:
  /api/v1/sysLogSetting/{id}/test:
    post:
      operationId: testSyslogSetting
      summary: Send the collector a test message
      x-permission: syslogSetting.update
