// Generated from openapi/ by `npm run generate`. Do not edit.
import type { Migration } from 'haven-console/contract';
import steps0 from '../migrations/20261225115436_initial.json';
import steps1 from '../migrations/20261225120349_chatMember.json';
import steps2 from '../migrations/20261229055000_textKeys.json';
import steps3 from '../migrations/20261229055746_signupTrace-user.json';
import steps4 from '../migrations/20261229055948_receipt.json';
import steps5 from '../migrations/20261229060111_trash.json';
import steps6 from '../migrations/20261229060321_deletedDownloadCount-deletedLicense-client-and-more.json';
import steps7 from '../migrations/20261229060413_syslogSetting-chatMember-queuedMessage.json';
import steps8 from '../migrations/20261229060435_fileLimits.json';
import steps9 from '../migrations/20261229062057_invoice.json';
import steps10 from '../migrations/20261229065912_noticedCase.json';
import steps11 from '../migrations/20261229070248_chatMember-deletedLicense.json';
import steps12 from '../migrations/20261229073332_webhook-webhookDelivery.json';
import steps13 from '../migrations/20261229073713_serviceToken-staffAccount.json';
import steps14 from '../migrations/20261229103843_systemEvent-eventLink.json';
import steps15 from '../migrations/20261229104223_task-taskInput.json';
import steps16 from '../migrations/20261229105109_backupRun.json';
import steps17 from '../migrations/20261229105722_formerValue-importPiece-stagedImport.json';
import steps18 from '../migrations/20261229105904_plan.json';
import steps19 from '../migrations/20261229110141_bodySensation-emotion-gallery-and-more.json';
import steps20 from '../migrations/20261229110909_eventAnchor-retentionPeriod.json';
import steps21 from '../migrations/20261229111008_journalEntry-sealProgress-client-and-more.json';
import steps22 from '../migrations/20261229111050_knownDevice.json';
import steps23 from '../migrations/20261229113157_sharedView.json';

export const migrations = [
  { name: '20261225115436_initial', steps: steps0 },
  { name: '20261225120349_chatMember', steps: steps1 },
  { name: '20261229055000_textKeys', steps: steps2 },
  { name: '20261229055746_signupTrace-user', steps: steps3 },
  { name: '20261229055948_receipt', steps: steps4 },
  { name: '20261229060111_trash', steps: steps5 },
  { name: '20261229060321_deletedDownloadCount-deletedLicense-client-and-more', steps: steps6 },
  { name: '20261229060413_syslogSetting-chatMember-queuedMessage', steps: steps7 },
  { name: '20261229060435_fileLimits', steps: steps8 },
  { name: '20261229062057_invoice', steps: steps9 },
  { name: '20261229065912_noticedCase', steps: steps10 },
  { name: '20261229070248_chatMember-deletedLicense', steps: steps11 },
  { name: '20261229073332_webhook-webhookDelivery', steps: steps12 },
  { name: '20261229073713_serviceToken-staffAccount', steps: steps13 },
  { name: '20261229103843_systemEvent-eventLink', steps: steps14 },
  { name: '20261229104223_task-taskInput', steps: steps15 },
  { name: '20261229105109_backupRun', steps: steps16 },
  { name: '20261229105722_formerValue-importPiece-stagedImport', steps: steps17 },
  { name: '20261229105904_plan', steps: steps18 },
  { name: '20261229110141_bodySensation-emotion-gallery-and-more', steps: steps19 },
  { name: '20261229110909_eventAnchor-retentionPeriod', steps: steps20 },
  { name: '20261229111008_journalEntry-sealProgress-client-and-more', steps: steps21 },
  { name: '20261229111050_knownDevice', steps: steps22 },
  { name: '20261229113157_sharedView', steps: steps23 },
] as unknown as Migration[];
