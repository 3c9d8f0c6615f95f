// Generated from openapi/ by `npm run generate`. Do not edit.
import './console-catalog';
import { consoleOf } from 'haven-console/web';
import engineFeatures from '../engine/web/features/index';
import identityFeatures from '../modules/identity/web/index';
import auditFeatures from '../modules/audit/web/index';
import firewallFeatures from '../modules/firewall/web/index';
import webhooksFeatures from '../modules/webhooks/web/index';
import wellbeingFeatures from '../modules/wellbeing/web/index';
import chatFeatures from '../modules/chat/web/index';
import distributionFeatures from '../modules/distribution/web/index';
import licensingFeatures from '../modules/licensing/web/index';
import scansFeatures from '../modules/scans/web/index';
import billingFeatures from '../modules/billing/web/index';
import tokensFeatures from '../modules/tokens/web/index';
import staffFeatures from '../modules/staff/web/index';
import { icons } from './icons';
import english from './messages/en.console';

export default consoleOf({ icons, english, modules: [engineFeatures, identityFeatures, auditFeatures, firewallFeatures, webhooksFeatures, wellbeingFeatures, chatFeatures, distributionFeatures, licensingFeatures, scansFeatures, billingFeatures, tokensFeatures, staffFeatures] });
