import { CopyButton, labelOf, showValue, t, type CellProps, type Records } from 'haven-console/web';
import type { ReactNode } from 'react';
import { mlVerdictOf, signatureNameOf, verdictOf, type SCAN_WORDS } from '../../contract/scan-verdict';

type ScanCell = CellProps<Records['mlScan']>;

const words = (): typeof SCAN_WORDS => ({
  malicious: t('SCAN.MALICIOUS'),
  noMatch: t('SCAN.NO_MATCH'),
  inconclusive: t('SCAN.INCONCLUSIVE'),
  none: t('SCAN.NONE'),
});

/** Derived here too, since another backend sends the results alone. */
export const Verdict = ({ field, record }: ScanCell): ReactNode =>
  showValue({ field, record: { id: record.id, finalResult: verdictOf(record) } });

export const Signature = ({ record }: ScanCell): ReactNode => signatureNameOf(record, words());

export const MlVerdict = ({ record }: ScanCell): ReactNode => mlVerdictOf(record, words());

export const Score = ({ record: { mlScore } }: ScanCell): ReactNode =>
  mlScore == null ? null : `${(mlScore * 100).toFixed(2)}%`;

export function Hash({ field, record, full }: ScanCell): ReactNode {
  const hash = record[field.name as 'sha256' | 'sha1' | 'md5'];
  if (!hash) return null;
  return (
    <span style={{ whiteSpace: full ? undefined : 'nowrap' }}>
      <code title={hash}>{full ? hash : `${hash.slice(0, 8)}…`}</code>
      <CopyButton text={hash} name={labelOf(field.label)} />
    </span>
  );
}
