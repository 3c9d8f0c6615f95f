import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { signIn } from '../support/api';
import { scratchFolder } from '../support/environment';
import { startProcess } from '../support/process';
import { hasModule } from '../support/project';

const RELEASE = 'tests/fixtures/releases/0.1.0';

if (hasModule('licensing') && hasModule('billing'))
  test("an upgrade keeps licenses' terms and invoices' amounts, and an old license can change its template", async () => {
    const DATA_DIR = scratchFolder();
    execFileSync('tar', ['-xzf', join(RELEASE, 'data.tar.gz'), '-C', DATA_DIR]);
    const old = new Database(join(DATA_DIR, 'haven.sqlite'));
    const stored = old.prepare(
      'select id, serial, templateId, instanceLimit, expiryDate, attributes from license order by id',
    );
    const licenses = stored.all().map((row) => ({ ...row, attributes: JSON.parse(row.attributes) }));
    const invoices = old
      .prepare('select id, amount, paidAmount, status, periodStart, periodEnd from invoice order by id')
      .all();
    old.close();

    const server = await startProcess({ DATA_DIR, ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined });
    onTestFinished(() => server.stop());
    const admin = await signIn(server.url, JSON.parse(readFileSync(join(RELEASE, 'account.json'), 'utf8')));
    const { items } = (await admin.get('/get-licenses?sort=id')).response;
    expect(items).toMatchObject(licenses);
    expect(items.map(({ attributes }) => attributes)).toEqual(licenses.map(({ attributes }) => attributes));
    // Renewals have added to them since.
    expect((await admin.get(`/invoice?sort=id&size=${invoices.length}`)).response.rows).toMatchObject(invoices);

    const [clinic, trial] = licenses;
    const changed = await admin.put('/license', { id: trial.id, templateId: clinic.templateId });
    expect(changed.response.attributes).toEqual(clinic.attributes);
  });
