import { Button, TextField, Typography } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { searchFor } from '../../../contract/folding';
import { catalog } from '../../data/catalog';
import { call, endpoint } from '../../data/transport';
import { labelOf, t } from '../../i18n';
import { Badge } from '../../ui/Badge';
import { EmptyState, LoadFailure } from '../../ui/EmptyState';
import { Loader } from '../../ui/Loader';
import { PageHeader } from '../../ui/PageHeader';
import './api-reference.css';
import { operationsIn, type Description, type Operation } from './description';
import { Fold } from './Fold';
import { OperationDetails } from './OperationDetails';

const DESCRIPTION_PATH = '/api/v1/openapi.json';

const COLORS: Record<string, string> = { GET: 'info', POST: 'success', DELETE: 'error' };

function groupOf({ 'x-entity': name = '', tags: [tag = ''] = [] }: Operation): string {
  const entity = catalog.entities[name];
  return entity ? labelOf(entity.label) : tag.replace(/^./, (first) => first.toUpperCase());
}

function groupsIn(description: Description, search: string): [string, Operation[]][] {
  const [groups, isSought] = [new Map<string, Operation[]>(), searchFor(search)];
  for (const operation of operationsIn(description)) {
    const [{ method, path, summary, operationId }, group] = [operation, groupOf(operation)];
    if (isSought([method, path, summary, operationId, group].join(' ')))
      groups.set(group, [...(groups.get(group) ?? []), operation]);
  }
  return [...groups].sort(([a], [b]) => a.localeCompare(b));
}

function Call({ description, operation }: { description: Description; operation: Operation }): ReactNode {
  const { method, path, summary } = operation;
  const line = (
    <>
      <Badge color={COLORS[method] ?? 'warning'}>{method}</Badge> <code>{path}</code>{' '}
      <span className="muted" lang="en">
        {summary}
      </span>
    </>
  );
  return (
    <Fold className="api-call" summary={line}>
      {() => <OperationDetails description={description} operation={operation} />}
    </Fold>
  );
}

function Calls({ description }: { description: Description }): ReactNode {
  const [search, setSearch] = useState('');
  const [groups, isSearching] = [groupsIn(description, search), search.trim() !== ''];
  return (
    <div className="api-reference">
      <Typography color="textSecondary" lang="en">
        {description.info?.description
          ?.split('`')
          .map((text, index) => (index % 2 ? <code key={index}>{text}</code> : text))}
      </Typography>
      <TextField
        type="search"
        size="small"
        label={t('REFERENCE.SEARCH')}
        value={search}
        onChange={({ target }) => setSearch(target.value)}
      />
      {groups.length === 0 && <EmptyState title={t('REFERENCE.NONE')} />}
      {groups.map(([group, operations]) => (
        <Fold key={`${group} ${isSearching}`} className="api-group" startsOpen={isSearching} summary={<h2>{group}</h2>}>
          {() =>
            operations.map((operation) => (
              <Call key={operation.method + operation.path} description={description} operation={operation} />
            ))
          }
        </Fold>
      ))}
    </div>
  );
}

/** Drawn from what the server says of itself, so it holds a project's own entities and calls too. */
export default function ApiReference(): ReactNode {
  const { data, error, refetch } = useQuery({
    queryKey: ['api-description'],
    queryFn: async ({ signal }) => (await call(DESCRIPTION_PATH, { signal })).body as Description,
  });
  return (
    <>
      <PageHeader title={t('REFERENCE.TITLE')}>
        <Button variant="outlined" href={endpoint() + DESCRIPTION_PATH} target="_blank" rel="noreferrer">
          {t('REFERENCE.DOCUMENT')}
        </Button>
      </PageHeader>
      {data ? <Calls description={data} /> : error ? <LoadFailure error={error} retry={refetch} /> : <Loader />}
    </>
  );
}
