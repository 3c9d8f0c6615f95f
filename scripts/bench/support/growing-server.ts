/** The real server, with one more route, `POST /grow/<step>/<amount>`, by which it adds rows to itself. */
import { readSettings } from '../../../src/engine/server/core/settings';
import { serve } from '../../../src/engine/server/serve';
import { project } from '../../../src/generated/project';
import { GROWTH_STEPS } from './growth-steps';

project.features.push({
  http(server, app) {
    server.post<{ Params: { step: keyof typeof GROWTH_STEPS; amount: string } }>(
      '/grow/:step/:amount',
      async ({ params }) => ({ response: await GROWTH_STEPS[params.step](app, Number(params.amount)) }),
    );
  },
});

console.log(`running at ${(await serve(project, readSettings(project, process.env))).app.url}`);
