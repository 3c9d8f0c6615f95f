// Generated from openapi/ by `npm run generate`. Do not edit.
import { merged, type Messages } from 'haven-console/gate';

export default merged(
  import.meta.glob<Messages>('../../engine/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/identity/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/audit/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/firewall/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/webhooks/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/content/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/wellbeing/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/chat/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/distribution/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/sso/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/licensing/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/scans/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/billing/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/tokens/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/staff/messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../messages/en/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
);
