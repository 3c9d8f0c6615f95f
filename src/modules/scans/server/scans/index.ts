import {
  checkFields,
  insertRows,
  invalid,
  position,
  present,
  withOperations,
  write,
  type Columns,
  type Reader,
  type Records,
  type Row,
} from 'haven-console/server';
import { clientIdOf } from '../../../distribution/server';
import { addDemoScans } from './demo';
import { scanRules } from './rules';

function store(reader: Reader, results: Columns[]): Promise<Row[]> {
  const checked = results.map(({ SHA256: sha256, SHA1: sha1, MD5: md5, ...result }) =>
    checkFields(reader.actor, reader.app.entity('mlScan'), { sha256, sha1, md5, ...result }, { call: 'create' }),
  );
  const issues = checked.flatMap((one, index) =>
    one.issues.map((issue) => ({ ...issue, ...position(results, index) })),
  );
  if (issues.length > 0) throw invalid(issues);
  const batch = checked.map(({ values }) => ({ ...values, clientId: clientIdOf(reader.actor) }));
  return write(reader, (work) => insertRows(work, work.app.entity('mlScan'), batch));
}

export const scans = withOperations('scans', {
  handlers: {
    submitScan: async (call) =>
      (await present(call, call.app.entity('mlScan'), await store(call, [call.body])))[0] as Records['mlScan'],
    submitScans: async (call) => ({ ids: (await store(call, call.body.scans)).map(({ id }) => id) }),
  },
  rules: [scanRules],
  demo: { order: 70, fill: addDemoScans },
});
