/** The second-factor methods, by the numbers that travel as `defaultAuthMethod`. */
export const METHOD = { otp: 1, sms: 2, u2f: 3, recovery: 4 } as const;

export type Method = keyof typeof METHOD;

/** The methods that can be switched on. Recovery codes come with any of them. */
export const FACTORS = ['otp', 'sms', 'u2f'] as const;

export type Factor = (typeof FACTORS)[number];

export const CODE_LENGTH = 6;

/** What every token says about its account's second factors. */
export interface FactorClaims {
  defaultAuthMethod: number | null;
  defaultAuth: Factor | null;
  activeAuth: Record<Factor, boolean>;
  deviceList: { id: number; devicename: string }[];
}
