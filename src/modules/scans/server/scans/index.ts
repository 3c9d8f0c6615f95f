import { checkFields, entityNamed, insertRows, invalid, position, present, withOperations, write, type Columns, type Reader, type Row } from 'haven-console/server';
import type { Records } from '../../../../generated/names';
import { addDemoScans } from './demo';
import { scanRules } from './rules';

const entity = entityNamed('mlScan');

function store(reader: Reader, results: Columns[]): Promise<Row[]> {
  const checked = results.map(({ SHA256: sha256, SHA1: sha1, MD5: md5, ...result }) =>
    checkFields(reader.actor, entity, { sha256, sha1, md5, ...result }, { call: 'create' }),
  );
  const issues = checked.flatMap((one, index) =>
    one.issues.map((issue) => ({ ...issue, ...position(results, index) })),
  );
  if (issues.length > 0) throw invalid(issues);
  const batch = checked.map(({ values }) => ({ ...values, clientId: reader.actor.clientId }));
  return write(reader, (work) => insertRows(work, entity, batch));
}

export const scans = withOperations('scans', {
  handlers: {
    submitScan: async (call) => (await present(call, entity, await store(call, [call.body])))[0] as Records['mlScan'],
    submitScans: async (call) => ({ ids: (await store(call, call.body.scans)).map(({ id }) => id) }),
  },
  rules: [scanRules],
  demo: { order: 70, fill: addDemoScans },
});
