import { choose, t, type Records } from 'haven-console/gate';

type Values = Record<string, unknown>;

/** A `beforeSave` that asks what becomes of the client that the software is no longer made for. */
export async function askAboutFormerClient(values: Values, software?: Records['software']): Promise<Values | false> {
  if (!software?.clientId || values.clientId === undefined || values.clientId === software.clientId) return values;
  const answer = await choose(
    {
      title: t('SOFTWARE.FORMER_CLIENT_TITLE', { name: software.client?.name ?? `#${software.clientId}` }),
      name: software.name,
      body: t('SOFTWARE.FORMER_CLIENT_BODY'),
    },
    { keep: t('SOFTWARE.KEEP_ASSIGNED'), withdraw: t('SOFTWARE.WITHDRAW') },
  );
  return answer ? { ...values, withdrawFromFormerClient: answer === 'withdraw' } : false;
}
