paths:
  /api/v1/sysLogSetting/{id}/test:
    post:
      operationId: testSyslogSetting
      summary: Send the collector a test message
      x-permission: syslogSetting.update
      x-response:
        type: object
        required: [isConfirmed]
        properties:
          isConfirmed: { type: boolean, description: The collector closed the connection after reading it. }
