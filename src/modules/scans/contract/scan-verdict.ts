/** What a scanner reports about one file. */
export interface ScanResults {
  sigScanResult?: number | null;
  mlResult?: number | null;
  mlScore?: number | null;
  malwareName?: string | null;
}

const BY_POINTS = ['Clean', 'Potentially Malicious', 'Malicious'] as const;

export type Verdict = (typeof BY_POINTS)[number];

/** The words of the signature and ML columns. The console passes its translations. */
export const SCAN_WORDS = { malicious: 'Malicious', noMatch: 'No Match', inconclusive: 'Inconclusive', none: 'N/A' };

const isHit = (result: number | null | undefined): boolean => result === 1 || result === 2;

export const verdictOf = ({ sigScanResult, mlResult }: ScanResults): Verdict =>
  BY_POINTS[[sigScanResult, mlResult].filter(isHit).length] as Verdict;

export const signatureNameOf = ({ sigScanResult, malwareName }: ScanResults, words = SCAN_WORDS): string =>
  isHit(sigScanResult) ? malwareName || words.malicious : words.noMatch;

/** Such as "Malicious (97.31%)". A score of 0 is a score. */
export function mlVerdictOf({ mlResult, mlScore }: ScanResults, words = SCAN_WORDS): string {
  if (mlResult == null && mlScore == null) return words.none;
  const percentage = mlScore == null ? words.none : `${(mlScore * 100).toFixed(2)}%`;
  return `${isHit(mlResult) ? words.malicious : words.inconclusive} (${percentage})`;
}
