import { expect, test } from 'vitest';
import { mlVerdictOf, signatureNameOf } from './scan-verdict';

test.each([
  [{ sigScanResult: 1, malwareName: 'Trojan.Gen' }, 'Trojan.Gen'],
  [{ sigScanResult: 2, malwareName: null }, 'Malicious'],
  [{ sigScanResult: 0, malwareName: 'Trojan.Gen' }, 'No Match'],
  [{}, 'No Match'],
])('the signature of %j is %s', (results, name) => expect(signatureNameOf(results)).toBe(name));

test.each([
  [{ mlResult: 1, mlScore: 0.97314 }, 'Malicious (97.31%)'],
  [{ mlResult: 2, mlScore: 1 }, 'Malicious (100.00%)'],
  [{ mlResult: 0, mlScore: 0 }, 'Inconclusive (0.00%)'],
  [{ mlResult: 3, mlScore: 0.07 }, 'Inconclusive (7.00%)'],
  [{ mlResult: 1, mlScore: null }, 'Malicious (N/A)'],
  [{}, 'N/A'],
])('the ML column of %j is %s', (results, text) => expect(mlVerdictOf(results)).toBe(text));
