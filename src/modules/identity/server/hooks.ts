import type {
  App,
  Columns,
  Failure,
  Language,
  NewValues,
  Operations,
  Reader,
  Schemas,
  Stored,
  Work,
} from 'haven-console/server';
import type { Expression, SqlBool } from 'kysely';
import type { Letter } from './messages/letter';

type User = Stored<'user'>;

/** The query that a sign-in or a sign-up was started with, which says where it is to lead. */
export type Gateway = NonNullable<Operations['login']['parameters']['query']>;

export interface SignUp {
  gateway: Gateway;
  roleId: number;
  invitation?: Stored<'mailedLink'>;
  /** An unverified sign-up of the same address, which this one replaces. */
  replaced?: User;
  /** The Pending account that an administrator made, which this one fills in. */
  completed?: User;
}

/** What stands in for the password of an account that must sign in another way. */
export interface OtherWay {
  /** Answers a right password. A wrong one is answered as ever, so a stranger learns nothing. */
  refusal: Failure;
  /** Goes in place of a link that would set a password. */
  letter: Record<Language, Letter>;
}

/** How other modules take part in signing in and up. Any hook may refuse, by throwing. */
export interface AccountHooks {
  /** Adds to the `userData` that comes with each token. */
  userData?(reader: Reader, user: User): Promise<Partial<Schemas['UserData']>>;
  /** Runs with the write that makes a login. What it gives is added to that one answer's `userData`. */
  signedIn?(work: Work, user: User, loginId: number, gateway: Gateway): Promise<Partial<Schemas['UserData']>>;
  /** Nothing, if the account may use a password. */
  insteadOfPassword?(reader: Reader, user: User): Promise<OtherWay | undefined>;
  /** The rows of `user` that can sign in without a password. */
  passwordless?(app: App): Expression<SqlBool> | undefined;
  /** Whoever runs the server lets this administrator in by password, with a link that the server printed. */
  letInByOperator?(work: Work, userId: number): Promise<void>;
  /** Asked before the account is handed on to another program. */
  admitElsewhere?(reader: Reader, user: User): Promise<void>;
  /** The part of the query that a mailed link carries along. */
  wayBack?(reader: Reader, gateway: Gateway): Promise<Record<string, string>>;
  /** Asked before a sign-up is counted, whether or not its address is taken. */
  admitSignUp?(reader: Reader, gateway: Gateway): Promise<void>;
  /** Adds to the values of an account that signs up. */
  signUpValues?(work: Work, signUp: SignUp): Promise<NewValues<'user'>>;
  /** Adds to what an invitation remembers. `body` is that of the call. */
  invitationValues?(work: Work, inviter: User, body: Columns): Promise<Partial<Stored<'mailedLink'>>>;
}

declare module 'haven-console/server' {
  interface Feature {
    accounts?: AccountHooks;
    /** What the API says for each kind of notification that it sends. The console shows `NOTIFICATION.<kind>`. */
    notifications?: Record<string, string>;
  }
}

/** Asks each feature in turn, and merges what they give. */
export async function askFeatures<Given extends object | void>(
  { features }: App,
  ask: (hooks: AccountHooks) => Promise<Given> | undefined,
): Promise<Given> {
  const merged = {};
  for (const { accounts } of features) if (accounts) Object.assign(merged, await ask(accounts));
  return merged as Given;
}

export const wayBack = (reader: Reader, gateway: Gateway): Promise<Record<string, string>> =>
  askFeatures(reader.app, (hooks) => hooks.wayBack?.(reader, gateway));

export async function insteadOfPassword(reader: Reader, user: User): Promise<OtherWay | undefined> {
  for (const { accounts } of reader.app.features) {
    const way = await accounts?.insteadOfPassword?.(reader, user);
    if (way) return way;
  }
  return undefined;
}

export const usesPassword = async (reader: Reader, user: User): Promise<boolean> =>
  user.passwordHash !== null && !(await insteadOfPassword(reader, user));
