// Generated from openapi/ by `npm run generate`. Do not edit.
import { merged, type Messages } from 'haven-console/gate';
import reactAdmin from 'ra-language-russian';

export default merged(
  { reactAdmin: reactAdmin as unknown as Messages },
  import.meta.glob<Messages>(['../../engine/messages/ru/*.ts', '!../../engine/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/identity/messages/ru/*.ts', '!../../modules/identity/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/audit/messages/ru/*.ts', '!../../modules/audit/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/firewall/messages/ru/*.ts', '!../../modules/firewall/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/webhooks/messages/ru/*.ts', '!../../modules/webhooks/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/content/messages/ru/*.ts', '!../../modules/content/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/wellbeing/messages/ru/*.ts', '!../../modules/wellbeing/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/chat/messages/ru/*.ts', '!../../modules/chat/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/distribution/messages/ru/*.ts', '!../../modules/distribution/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/sso/messages/ru/*.ts', '!../../modules/sso/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/licensing/messages/ru/*.ts', '!../../modules/licensing/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/scans/messages/ru/*.ts', '!../../modules/scans/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/billing/messages/ru/*.ts', '!../../modules/billing/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/tokens/messages/ru/*.ts', '!../../modules/tokens/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/staff/messages/ru/*.ts', '!../../modules/staff/messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../messages/ru/*.ts', '!../../messages/ru/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
);
