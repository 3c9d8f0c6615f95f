import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Language } from '../../contract/catalog';
import { defaultConfig, type ConsoleConfig } from '../../contract/config';
import { decodeText } from '../../contract/decoding';
import type { App } from '../core/app';
import { notFound } from '../core/failure';
import { StartupError } from '../core/startup-error';
import { basePathOf, pageBelow } from './base-path';

/** The operator's own wording, from `messages/<language>.json` in the data folder. */
function readMessages(file: string): Record<string, string> | undefined {
  if (!existsSync(file)) return undefined;
  try {
    const messages = JSON.parse(decodeText(readFileSync(file))) as Record<string, string>;
    if (Array.isArray(messages) || Object.values(messages).some((text) => typeof text !== 'string'))
      throw new Error('a value is not text');
    return messages;
  } catch (cause) {
    throw new StartupError(`${file} must be a JSON object of message keys and texts: ${(cause as Error).message}`, {
      cause,
    });
  }
}

export function operatorsWording({ settings }: App): Record<Language, Record<string, string> | undefined> {
  const messagesIn = (language: Language): Record<string, string> | undefined =>
    readMessages(join(settings.DATA_DIR, 'messages', `${language}.json`));
  return { en: messagesIn('en'), ru: messagesIn('ru') };
}

function configOf(app: App): ConsoleConfig {
  const { settings } = app;
  return {
    ...(Object.assign({}, ...app.features.map((feature) => feature.consoleConfig?.(app))) as object),
    ...defaultConfig(app.config, app.catalog.access.roles),
    SOCKET_URL: `${basePathOf(settings)}/socket`,
    audience: settings.AUDIENCE,
    encryption: settings.ENCRYPTION,
    groupName: settings.GROUP_NAME,
    signInRoles: settings.SIGN_IN_ROLES,
    passwordPolicy: settings.PASSWORD_POLICY,
    messages: operatorsWording(app),
  };
}

/** Serves the built console from `folder`. Any address that is no file and no call is one of its screens. */
export async function serveConsole(server: FastifyInstance, app: App, folder: string | undefined): Promise<void> {
  const config = configOf(app);
  server.get('/config.json', async () => config);
  if (folder) {
    // An asset's name holds the hash of its content.
    const cacheForGood = { maxAge: '1y', immutable: true };
    await server.register(fastifyStatic, {
      root: join(folder, 'assets'),
      prefix: '/assets/',
      preCompressed: true,
      ...cacheForGood,
    });
  }
  const page =
    folder && Buffer.from(pageBelow(basePathOf(app.settings), readFileSync(join(folder, 'index.html'), 'utf8')));
  server.setNotFoundHandler(async ({ method, url }, reply) => {
    if (!page || !['GET', 'HEAD'].includes(method) || /^\/(api|assets)\//i.test(url)) throw notFound('NO_SUCH_CALL');
    return reply.type('text/html; charset=utf-8').send(page);
  });
}
