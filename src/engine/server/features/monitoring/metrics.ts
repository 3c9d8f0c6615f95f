import { statfs } from 'node:fs/promises';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import type { App } from '../../core/app';
import { unauthenticated } from '../../core/failure';
import { readiness } from './readiness';

function describeInstallation(app: App, registers: Registry[]): void {
  new Gauge({
    name: 'haven_up',
    help: 'Whether the database and the file store answer, and whether saving is possible.',
    labelNames: ['part'],
    registers,
    async collect() {
      for (const [part, isUp] of Object.entries(await readiness(app))) this.set({ part }, Number(isUp));
    },
  });
  new Gauge({
    name: 'haven_data_dir_free_bytes',
    help: 'Free space on the disk of DATA_DIR.',
    registers,
    async collect() {
      const disk = await statfs(app.settings.DATA_DIR).catch(() => undefined);
      this.set(disk ? disk.bavail * disk.bsize : 0);
    },
  });
  new Counter({
    name: 'haven_job_failures_total',
    help: 'Runs of background jobs that failed.',
    labelNames: ['name'],
    registers,
    collect() {
      this.reset();
      for (const { name } of app.features.flatMap(({ jobs = [] }) => jobs))
        this.inc({ name }, app.jobs.failures.get(name) ?? 0);
    },
  });
}

export function serveMetrics(server: FastifyInstance, app: App, token: string): void {
  const register = new Registry();
  collectDefaultMetrics({ register });
  describeInstallation(app, [register]);
  const durations = new Histogram({
    name: 'haven_http_request_duration_seconds',
    help: "Time to answer, by the route's pattern.",
    labelNames: ['method', 'route', 'status'],
    registers: [register],
  });
  server.addHook('onResponse', async ({ method, routeOptions }, { statusCode, elapsedTime }) => {
    durations.observe({ method, route: routeOptions.url ?? 'other', status: statusCode }, elapsedTime / 1000);
  });

  const signature = app.keys.sign('metrics', `Bearer ${token}`);
  server.get('/metrics', async ({ headers }, reply) => {
    if (!app.keys.verify('metrics', headers.authorization ?? '', signature)) throw unauthenticated();
    return reply.type(register.contentType).send(await register.metrics());
  });
}
