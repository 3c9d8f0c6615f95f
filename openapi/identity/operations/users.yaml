paths:
  /api/v1/user/{id}/resend:
    post:
      operationId: resendUserLink
      summary: Mail a new link to an account that is Pending or has no password
      x-permission: user.update
  /api/v1/user/{id}/end-logins:
    post:
      operationId: endUserLogins
      summary: Sign an account out everywhere
      x-permission: user.update
  /api/v1/user/{id}/reset-second-factor:
    post:
      operationId: resetUserFactors
      summary: Take every second factor from another account, and sign it out
      x-permission: user.update
