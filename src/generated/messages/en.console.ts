// Generated from openapi/ by `npm run generate`. Do not edit.
import { merged, type Messages } from 'haven-console/gate';
import reactAdmin from 'ra-language-english';

export default merged(
  { reactAdmin: reactAdmin as unknown as Messages },
  import.meta.glob<Messages>(['../../engine/messages/en/*.ts', '!../../engine/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/identity/messages/en/*.ts', '!../../modules/identity/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/audit/messages/en/*.ts', '!../../modules/audit/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/firewall/messages/en/*.ts', '!../../modules/firewall/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/webhooks/messages/en/*.ts', '!../../modules/webhooks/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/content/messages/en/*.ts', '!../../modules/content/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/wellbeing/messages/en/*.ts', '!../../modules/wellbeing/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/chat/messages/en/*.ts', '!../../modules/chat/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/distribution/messages/en/*.ts', '!../../modules/distribution/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/sso/messages/en/*.ts', '!../../modules/sso/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/licensing/messages/en/*.ts', '!../../modules/licensing/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/scans/messages/en/*.ts', '!../../modules/scans/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/billing/messages/en/*.ts', '!../../modules/billing/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/tokens/messages/en/*.ts', '!../../modules/tokens/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../modules/staff/messages/en/*.ts', '!../../modules/staff/messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>(['../../messages/en/*.ts', '!../../messages/en/*.gate.ts'], { eager: true, import: 'default', exhaustive: true }),
);
