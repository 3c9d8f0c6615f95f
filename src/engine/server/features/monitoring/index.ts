import { notFound } from '../../core/failure';
import type { Feature } from '../../core/feature';
import { readiness } from './readiness';

/** These stand outside the API, at the addresses where supervisors and scrapers look by default. */
export const monitoring: Feature = {
  async http(server, app) {
    server.get('/healthz', async () => ({ status: 200, message: 'OK' }));

    server.get('/readyz', async (_request, reply) => {
      const response = await readiness(app);
      const isReady = Object.values(response).every(Boolean);
      const status = isReady ? 200 : 503;
      return reply.status(status).send({ status, message: isReady ? 'OK' : 'NOT_READY', response });
    });

    const { METRICS_TOKEN } = app.settings;
    if (METRICS_TOKEN) (await import('./metrics')).serveMetrics(server, app, METRICS_TOKEN);
    else server.get('/metrics', (_request, reply) => reply.status(404).send(notFound('NO_SUCH_CALL').toJSON()));
  },
};
