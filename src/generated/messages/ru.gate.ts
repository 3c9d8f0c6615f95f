// Generated from openapi/ by `npm run generate`. Do not edit.
import { merged, type Messages } from 'haven-console/gate';

export default merged(
  import.meta.glob<Messages>('../../engine/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/identity/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/audit/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/firewall/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/webhooks/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/content/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/wellbeing/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/chat/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/distribution/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/sso/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/licensing/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/scans/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/billing/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/tokens/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../modules/staff/messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
  import.meta.glob<Messages>('../../messages/ru/*.gate.ts', { eager: true, import: 'default', exhaustive: true }),
);
