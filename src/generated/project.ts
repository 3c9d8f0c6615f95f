// Generated from openapi/ by `npm run generate`. Do not edit.
import { projectOf, type EveryFeature } from 'haven-console/server';
import engineFeatures from '../engine/server/features/index';
import identityFeatures from '../modules/identity/server/index';
import auditFeatures from '../modules/audit/server/index';
import firewallFeatures from '../modules/firewall/server/index';
import webhooksFeatures from '../modules/webhooks/server/index';
import contentFeatures from '../modules/content/server/index';
import wellbeingFeatures from '../modules/wellbeing/server/index';
import chatFeatures from '../modules/chat/server/index';
import distributionFeatures from '../modules/distribution/server/index';
import ssoFeatures from '../modules/sso/server/index';
import licensingFeatures from '../modules/licensing/server/index';
import scansFeatures from '../modules/scans/server/index';
import billingFeatures from '../modules/billing/server/index';
import tokensFeatures from '../modules/tokens/server/index';
import staffFeatures from '../modules/staff/server/index';
import config from '../haven.config';
import catalog from './catalog.json';
import { migrations } from './migrations';
import description from './openapi.json';

/** An operations file that no feature serves does not compile. */
export type Served = EveryFeature<typeof engineFeatures & typeof identityFeatures & typeof auditFeatures & typeof firewallFeatures & typeof webhooksFeatures & typeof contentFeatures & typeof wellbeingFeatures & typeof chatFeatures & typeof distributionFeatures & typeof ssoFeatures & typeof licensingFeatures & typeof scansFeatures & typeof billingFeatures & typeof tokensFeatures & typeof staffFeatures>;

export const project = projectOf({ config, catalog, description, migrations, modules: [engineFeatures, identityFeatures, auditFeatures, firewallFeatures, webhooksFeatures, contentFeatures, wellbeingFeatures, chatFeatures, distributionFeatures, ssoFeatures, licensingFeatures, scansFeatures, billingFeatures, tokensFeatures, staffFeatures] });
