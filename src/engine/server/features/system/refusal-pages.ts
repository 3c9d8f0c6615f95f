/** A refused address cannot load the console, which would otherwise put the refusal into words. */
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Language } from '../../../contract/catalog';
import type { App } from '../../core/app';
import { Failure } from '../../core/failure';
import { operatorsWording } from '../../http/console';

const TITLE: Record<Language, string> = { en: 'Access denied', ru: 'Доступ запрещён' };

const STYLE =
  ':root{color-scheme:light dark}body{font:1rem/1.5 system-ui,sans-serif;margin:20vh auto 0;max-width:32rem;padding:0 1.5rem;overflow-wrap:anywhere}';

const escaped = (text: string): string => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

const asksForPage = ({ method, headers }: FastifyRequest): boolean =>
  ['GET', 'HEAD'].includes(method) && /^text\/html\b/i.test(headers.accept ?? '');

/** Browsers list languages in the order of preference. */
const languageOf = ({ headers }: FastifyRequest): Language =>
  /(?:^|,)\s*(en|ru)\b/i.exec(headers['accept-language'] ?? '')?.[1]?.toLowerCase() === 'ru' ? 'ru' : 'en';

const pageOf = (language: Language, text: string): string =>
  `<!doctype html><html lang="${language}"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">` +
  `<title>${TITLE[language]}</title><style>${STYLE}</style><main><h1>${TITLE[language]}</h1><p>${escaped(text)}</p></main></html>`;

export function showRefusalsAsPages(server: FastifyInstance, app: App): void {
  const wording = operatorsWording(app);
  const pages = new WeakMap<FastifyRequest, string>();
  server.addHook('onError', async (request, _reply, error) => {
    if (!(error instanceof Failure) || !asksForPage(request)) return;
    const language = languageOf(request);
    const usual = app.features.find(({ refusalPages }) => refusalPages?.[error.message])?.refusalPages?.[
      error.message
    ]?.[language];
    if (!usual) return;
    const text = wording[language]?.[`API.${error.message}`] ?? usual;
    const ip = String(error.issues[0]?.args?.ip ?? '');
    pages.set(
      request,
      pageOf(
        language,
        text.replaceAll('%{ip}', () => ip),
      ),
    );
  });
  server.addHook('onSend', (request, reply, payload, done) => {
    const page = pages.get(request);
    if (page) reply.type('text/html; charset=utf-8');
    done(null, page ?? payload);
  });
}
