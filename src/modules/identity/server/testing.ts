/** `haven-console/testing`: a project's real server for its own tests, with an administrator signed in. */
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { derivePassword, readSettings, serve, type App, type Project } from 'haven-console/server';

const ADMINISTRATOR = { ADMIN_EMAIL: 'administrator@example.org', ADMIN_PASSWORD: 'Only-for-tests-1' };

/** The body of an answer, with its HTTP status. */
export interface TestAnswer {
  status: number;
  message?: string;
  response?: unknown;
  errors?: unknown;
}

export interface TestServer {
  app: App;
  url: string;
  /** Makes a call as the administrator. */
  call(method: string, path: string, body?: unknown): Promise<TestAnswer>;
  /** Stops the server and deletes its data. */
  stop(): Promise<void>;
}

/** On a new SQLite database and a free port, unless `settings` says otherwise. */
export async function startTestServer(project: Project, settings: Record<string, string> = {}): Promise<TestServer> {
  const folder = mkdtempSync(join(tmpdir(), 'haven-test-'));
  const environment = { PORT: '0', LOG_LEVEL: 'error', DATA_DIR: folder, ...ADMINISTRATOR, ...settings };
  const running = await serve(project, readSettings(project, environment));
  const url = `http://127.0.0.1:${running.port}`;
  const headers: Record<string, string> = { 'content-type': 'application/json' };

  async function call(method: string, path: string, body?: unknown): Promise<TestAnswer> {
    const answer = await fetch(url + path, { method, headers, body: JSON.stringify(body) });
    return { ...((await answer.json()) as object), status: answer.status };
  }

  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = environment;
  const { response } = await call('POST', '/api/v1/login', { email, password: derivePassword(email, password) });
  headers.authorization = `Bearer ${(response as { token: string }).token}`;
  return {
    app: running.app,
    url,
    call,
    async stop() {
      await running.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
