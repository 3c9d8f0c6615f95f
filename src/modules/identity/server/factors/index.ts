import { conflict, withOperations, write } from 'haven-console/server';
import { FACTORS, METHOD } from '../../contract/factors';
import * as authenticator from './authenticator';
import { changeFactors, overview, ownId } from './change';
import { demandPassword, demandRecentPassword } from './password';
import { issueRecoveryCodes } from './recovery';
import { applyRequirement, requirementRules } from './requirement';
import * as securityKeys from './security-keys';
import * as sms from './sms';
import { defaultFactor, factorsOf } from './state';

export { resetFactors, usersWithFactor } from './state';

export const factors = withOperations('factors', {
  handlers: {
    ...authenticator,
    ...sms,
    ...securityKeys,
    readFactors: overview,
    confirmPassword: async (call) => void (await demandPassword(call)),

    chooseDefaultMethod: (call) =>
      write(call, async (work) => {
        const { defaultAuthMethod: defaultMethod } = call.body;
        const current = await factorsOf(work.db, ownId(work));
        if (!FACTORS.some((factor) => current[factor] && METHOD[factor] === defaultMethod))
          throw conflict('METHOD_NOT_ENABLED');
        return changeFactors(work, 'Changed the default second factor', { defaultMethod });
      }),

    regenerateCodes: (call) =>
      write(call, async (work) => {
        await demandRecentPassword(work);
        if (!defaultFactor(await factorsOf(work.db, ownId(work)))) throw conflict('NO_SECOND_FACTOR');
        const recoveryCodes = await issueRecoveryCodes(work, ownId(work));
        return { ...(await changeFactors(work, 'Made new recovery codes')), recoveryCodes };
      }),
  },
  rules: [requirementRules],
  start: applyRequirement,
});
