import { cancelReport } from 'haven-console/client';
import { customize, type Feature } from 'haven-console/web';
import { lazy } from 'react';
import { Hash, MlVerdict, Score, Signature, Verdict } from './cells';
import { isUnfinished } from './reports';

export const scans: Feature = {
  customizations: [
    customize('mlScan', {
      emptyHint: 'SCAN.NONE_HINT',
      cells: {
        finalResult: Verdict,
        signatureName: Signature,
        mlVerdict: MlVerdict,
        mlScore: Score,
        sha256: Hash,
        sha1: Hash,
        md5: Hash,
      },
      filters: { mlScore: lazy(() => import('./ScoreFilter')) },
      listActions: [lazy(() => import('./ReportButton'))],
      AboveList: lazy(() => import('./LatestReport')),
    }),
    customize('report', {
      emptyHint: 'REPORT.NONE_HINT',
      rowActions: [{ label: 'REPORT.CANCEL', when: isUnfinished, run: ({ id }) => cancelReport(id) }],
    }),
  ],
};
