import { rulesFor } from 'haven-console/server';
import { sql, type SqlBool } from 'kysely';
import { clientIdOf } from '../../../distribution/server';
import { mlVerdictOf, signatureNameOf, verdictOf } from '../../contract/scan-verdict';

export const scanRules = rulesFor('mlScan', {
  /** The verdict is stored, so that the list can filter and sort by it. */
  beforeWrite({ values, previous }) {
    values.finalResult = verdictOf({ ...previous, ...values });
  },
  /** Auditors read every scan although their scope is their own, so only a client's accounts are narrowed. */
  restrict: ({ actor }) =>
    actor.scope === 'client' ? sql<SqlBool>`"mlScan"."clientId" = ${clientIdOf(actor)}` : undefined,
  present({ records }) {
    for (const record of records) {
      record.signatureName = signatureNameOf(record);
      record.mlVerdict = mlVerdictOf(record);
    }
  },
});
