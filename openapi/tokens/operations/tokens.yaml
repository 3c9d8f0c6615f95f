paths:
  /api/v1/service-token/{id}/revoke:
    post:
      operationId: revokeServiceToken
      summary: End a service token for good, and keep its record
      x-permission: serviceToken.delete
      x-response: { $ref: '#/components/schemas/ServiceTokenRecord' }
