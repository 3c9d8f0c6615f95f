description: An account's second factors. The secret and the number are sealed.
type: object
required: [userId, otp, sms, u2f]
properties:
  userId: { type: integer, x-reference: user, x-on-delete: cascade, x-unique: true, x-index: false }
  otp: { type: boolean, default: false }
  sms: { type: boolean, default: false }
  u2f: { type: boolean, default: false }
  defaultMethod: { type: integer }
  otpSecret: { type: string, x-sealed-for: otp-secret }
  otpStep: { type: integer, description: The time step of the last accepted code. }
  phone: { type: string, x-sealed-for: factor-phone }
