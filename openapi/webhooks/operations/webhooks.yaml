paths:
  /api/v1/webhook/{id}/test:
    post:
      operationId: testWebhook
      summary: Send the receiver a test message, and wait for its answer
      x-permission: webhook.update
      x-response:
        type: object
        required: [isDelivered]
        properties:
          isDelivered: { type: boolean }
          error: { type: string }
  /api/v1/webhook/{id}/secret:
    post:
      operationId: replaceWebhookSecret
      summary: Replace the secret, and answer with the new one
      x-permission: webhook.update
      x-idempotent: false
      x-response:
        type: object
        required: [secret]
        properties:
          secret: { type: string }
  /api/v1/webhook-delivery/{id}/resend:
    post:
      operationId: resendDelivery
      summary: Send a message again, or a waiting one now
      x-permission: webhook.update
