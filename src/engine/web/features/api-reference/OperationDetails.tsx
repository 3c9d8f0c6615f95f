import type { ReactNode } from 'react';
import { endpoint } from '../../data/transport';
import { hasMessage, t } from '../../i18n';
import { CopyButton } from '../../ui/CopyButton';
import {
  factsOf,
  membersOf,
  resolved,
  typeOf,
  whole,
  type Body,
  type Description,
  type Member,
  type Operation,
} from './description';
import { Fold } from './Fold';

function Members({ description, members }: { description: Description; members: Member[] }): ReactNode {
  return (
    <ul className="api-members">
      {members.map(({ name, schema: given, required, place }, index) => {
        const [schema, inner] = [whole(description, given), membersOf(description, given)];
        const facts = [typeOf(description, given), place, required && t('REFERENCE.REQUIRED'), ...factsOf(schema)];
        const line = (
          <>
            <code>{name}</code> <span className="muted">{facts.filter(Boolean).join(' · ')}</span>
            {schema.description && <span lang="en"> — {schema.description}</span>}
          </>
        );
        return (
          <li key={index}>
            {inner.length > 0 ? (
              <Fold summary={line}>{() => <Members description={description} members={inner} />}</Fold>
            ) : (
              line
            )}
          </li>
        );
      })}
    </ul>
  );
}

function BodyPart({ description, title, body }: { description: Description; title: string; body: Body }): ReactNode {
  const { content = {}, description: note } = resolved(description, body);
  const schema = (content['application/json'] ?? Object.values(content)[0])?.schema ?? {};
  return (
    <>
      <h3>{title}</h3>
      <p className="muted" lang="en">
        {[Object.keys(content).join(', '), typeOf(description, schema), note].filter(Boolean).join(' · ')}
      </p>
      <Members description={description} members={membersOf(description, schema)} />
    </>
  );
}

const HEADERS: Record<string, string> = { bearer: 'Authorization: Bearer <token>', apiKey: 'X-Api-Key: <key>' };

export function OperationDetails({
  description,
  operation,
}: {
  description: Description;
  operation: Operation;
}): ReactNode {
  const { path, parameters = [], requestBody, responses = {}, security = [], 'x-permission': permission } = operation;
  const address = new URL(`${endpoint()}/`, location.href).href + path.slice(1);
  const waysIn = security.flatMap(Object.keys).map((scheme) => HEADERS[scheme] ?? scheme);
  const members = parameters.map(({ in: place, schema, description: note, ...parameter }) => ({
    ...parameter,
    place,
    schema: { description: note, ...schema },
  }));
  return (
    <div className="api-details">
      <p>
        <code>{address}</code> <CopyButton text={address} name={path} />
      </p>
      {operation.description && <p lang="en">{operation.description}</p>}
      <p>
        {permission &&
          t(hasMessage(`REFERENCE.FOR.${permission}`) ? `REFERENCE.FOR.${permission}` : 'REFERENCE.NEEDS', {
            permission,
          })}{' '}
        <code>{waysIn.join(' | ')}</code>
      </p>
      {members.length > 0 && <h3>{t('REFERENCE.PARAMETERS')}</h3>}
      <Members description={description} members={members} />
      {requestBody && <BodyPart description={description} title={t('REFERENCE.BODY')} body={requestBody} />}
      {Object.entries(responses).map(([status, body]) => (
        <BodyPart key={status} description={description} title={t('REFERENCE.ANSWER', { status })} body={body} />
      ))}
    </div>
  );
}
