import { choose, t, type Records } from 'haven-console/gate';

type Values = Record<string, unknown>;

/** A `beforeSave` that asks what becomes of the client that the software is no longer made for. */
export async function askAboutFormerClient(
  values: Values,
  software?: Records['software'],
  count?: number,
): Promise<Values | false> {
  if (values.clientId === undefined) return values;
  if (!count && (!software?.clientId || values.clientId === software.clientId)) return values;
  const answer = await choose(
    software
      ? {
          title: t('SOFTWARE.FORMER_CLIENT_TITLE', { name: software.client?.name ?? `#${software.clientId}` }),
          name: software.name,
          body: t('SOFTWARE.FORMER_CLIENT_BODY'),
        }
      : { title: t('SOFTWARE.FORMER_CLIENTS_TITLE'), body: t('SOFTWARE.FORMER_CLIENTS_BODY') },
    { keep: t('SOFTWARE.KEEP_ASSIGNED'), withdraw: t('SOFTWARE.WITHDRAW') },
  );
  return answer ? { ...values, withdrawFromFormerClient: answer === 'withdraw' } : false;
}
