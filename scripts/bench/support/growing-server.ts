/** The real server, with one more route, `POST /grow/<step>/<amount>`, by which it adds rows to itself. */
import { readSettings } from '../../../src/engine/server/core/settings';
import { features, serve } from '../../../src/engine/server/serve';
import { GROWTH_STEPS } from './growth-steps';

features.push({
  http(server, app) {
    server.post<{ Params: { step: keyof typeof GROWTH_STEPS; amount: string } }>(
      '/grow/:step/:amount',
      async ({ params }) => ({ response: await GROWTH_STEPS[params.step](app, Number(params.amount)) }),
    );
  },
});

console.log(`running at ${(await serve(readSettings(process.env))).app.url}`);
