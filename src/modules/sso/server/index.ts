import {
  entityHandlers,
  everyRow,
  findRow,
  narrowedTo,
  unauthenticated,
  withOperations,
  write,
  type Handler,
  type Reader,
  type Stored,
} from 'haven-console/server';
import { actorOfLogin, ownAccount } from '../../identity/server';
import { issueCode, takeCode } from './access-codes';
import { addDemoPlatformUsers } from './demo';
import { gatewayHooks } from './gateway';
import { platformUser, publishedKeys, SIGNING_KEY, signPlatformToken, verifyPlatformToken } from './platform-tokens';
import { demandAdmitted, passGateway, platformAt, type Platform } from './platforms';

/** A code or a token is worth only as much as the login, the account and the membership behind it are now. */
async function stillAdmitted(reader: Reader, loginId: number, platform: Platform): Promise<Stored<'user'>> {
  const actor = await actorOfLogin(reader.app, loginId);
  if (!actor) throw unauthenticated();
  const user = await ownAccount({ ...reader, actor });
  await demandAdmitted(reader, user, platform);
  return user;
}

const exchangeAccessCode: Handler<'exchangeAccessCode'> = async (call) => {
  // Misses are not limited: 256 bits cannot be guessed, and a stranger could shut a platform out by feeding it bad codes.
  const code = await write(call, (work) => takeCode(work, call.body));
  if (!code) throw unauthenticated('INVALID_ACCESS_CODE');
  const platform = await platformAt(call.db, { redirect_uri: code.redirectUrl, portal: String(code.softwareId) });
  const user = await stillAdmitted(call, code.loginId, platform);
  return {
    token: await signPlatformToken(call.app, user, code.loginId, platform),
    userData: platformUser(call.app, user),
  };
};

const listPlatformUsers: Handler<'listPlatformUsers'> = async (call) => {
  const [{ id, ...rest }, software] = [call.query, call.app.entity('software')];
  await findRow(call, software, id, everyRow(call.db, software));
  const page = await entityHandlers.list?.(
    { ...call, query: narrowedTo(rest, { softwareIds: id }) },
    call.app.entity('user'),
  );
  return page as ReturnType<typeof listPlatformUsers>;
};

const sso = withOperations('sso', {
  handlers: {
    async verifyPlatform({ db, query }) {
      const { name, redirectUrl, allowSignup } = await platformAt(db, query);
      return { name, redirectUrl, isSignup: allowSignup };
    },

    mintAccessCode: (call) =>
      write(call, async (work) => {
        const [user, platform] = [await ownAccount(work), await platformAt(work.db, call.body)];
        const code = await issueCode(work, user, work.actor.loginId as number, platform, call.body.code_challenge);
        return { access_code: code, redirect_uri: platform.redirectUrl };
      }),

    async mintPlatformToken(call) {
      const [user, platform] = [await ownAccount(call), await platformAt(call.db, call.body)];
      await write(call, (work) => passGateway(work, user, call.actor.loginId as number, platform));
      const token = await signPlatformToken(call.app, user, call.actor.loginId as number, platform);
      return { token, redirect_uri: platform.redirectUrl };
    },

    async checkPlatformToken(call) {
      const claims = await verifyPlatformToken(call.app, call.query.token, call.query.redirect_uri);
      if (!claims) throw unauthenticated();
      const platform = await platformAt(call.db, { redirect_uri: String(claims.aud), portal: String(claims.portal) });
      const user = await stillAdmitted(call, Number(claims.sid), platform);
      return { userData: platformUser(call.app, user), redirect_uri: platform.redirectUrl };
    },

    platformKeys: async ({ app }) => ({ keys: (await publishedKeys(app)).map((key) => ({ ...key })) }),
    exchangeAccessCode,
    listPlatformUsers,
  },
  accounts: gatewayHooks,
  rotatedKeys: [SIGNING_KEY],
  demo: { order: 90, fill: addDemoPlatformUsers },
});

export default { sso };
