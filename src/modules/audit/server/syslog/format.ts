/** Messages in the form of RFC 5424. */
import { hostname } from 'node:os';
import type { Stored } from 'haven-console/server';

type Sender = Pick<Stored<'syslogSetting'>, 'facility' | 'appName'>;

interface Message {
  kind: string;
  text: string;
  severity?: number;
  at?: string;
  data?: Record<string, string | number | null | undefined>;
}

const SEVERITY = { error: 3, warning: 4, notice: 5, info: 6 };
const BY_ACTION: Record<string, number> = {
  failure: SEVERITY.error,
  refusal: SEVERITY.warning,
  'login-failed': SEVERITY.warning,
};

/** In the order of their codes in RFC 5424. */
const FACILITIES: Sender['facility'][] = [
  'kern',
  'user',
  'mail',
  'daemon',
  'auth',
  'syslog',
  'lpr',
  'news',
  'uucp',
  'cron',
  'authpriv',
  'ftp',
  'ntp',
  'audit',
  'alert',
  'clock',
  'local0',
  'local1',
  'local2',
  'local3',
  'local4',
  'local5',
  'local6',
  'local7',
];

/** 32473 is the enterprise number that RFC 5612 sets aside for those who have none. */
const DATA_ID = 'haven@32473';
const BYTE_ORDER_MARK = '\uFEFF';

const headerField = (text: string, length: number): string => text.replace(/[^!-~]/g, '_').slice(0, length) || '-';

function structuredData(data: Message['data'] = {}): string {
  const parameters = Object.entries(data).flatMap(([name, value]) =>
    value == null || value === '' ? [] : [`${name}="${String(value).replace(/["\\\]]/g, '\\$&')}"`],
  );
  return parameters.length > 0 ? `[${DATA_ID} ${parameters.join(' ')}]` : '-';
}

export function formatMessage({ facility, appName }: Sender, message: Message): string {
  const { kind, text, severity = SEVERITY.notice, at = new Date().toISOString(), data } = message;
  return [
    `<${FACILITIES.indexOf(facility) * 8 + severity}>1`,
    at,
    headerField(hostname(), 255),
    headerField(appName, 48),
    '-',
    headerField(kind, 32),
    structuredData(data),
    BYTE_ORDER_MARK + text,
  ].join(' ');
}

/** Values before and after stay in the console: a collector's copy is beyond the reach of an erasure. */
export const formatEvent = (sender: Sender, event: Stored<'systemEvent'>): string =>
  formatMessage(sender, {
    kind: event.action,
    text: event.description,
    severity: BY_ACTION[event.action] ?? SEVERITY.info,
    at: event.createdAt,
    data: {
      id: event.id,
      category: event.category,
      user: event.user,
      userId: event.creatorId,
      ip: event.ipaddress,
      object: event.performedOn,
      objectId: event.objectId,
      subjectId: event.subjectId,
      fields: Object.keys(JSON.parse(event.changes ?? '{}') as object).join(),
    },
  });
