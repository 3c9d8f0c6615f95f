import { Suspense, useMemo, type ReactNode } from 'react';
import { ResourceContextProvider, useEvent } from 'react-admin';
import { Navigate, Route, Routes, useLocation, useNavigate, useParams } from 'react-router';
import type { Entity } from '../../contract/catalog';
import { useCan } from '../data/rights';
import { labelOf } from '../i18n';
import { NotFound, Unauthorized } from '../ui/DeadEnd';
import { PageHeader } from '../ui/PageHeader';
import { DIALOG, isOverList, VIEW_PATHS, type View } from './addresses';
import { overridesOf } from './customize';
import { DialogAhead, RecordDialog } from './DialogAhead';
import { EntityList } from './list/EntityList';
import { recordPath, ScreenContext, useMay, useScreen, type ScreenState } from './screen';
import './resource.css';

/** A project's own view, under the route from which react-admin's controllers read the record's id. */
function OwnView({ view, children }: { view: View; children: ReactNode }): ReactNode {
  const { entity } = useScreen();
  return (
    <>
      <PageHeader title={labelOf(view === 'list' ? entity.label : entity.singular)} />
      <Routes>
        <Route path={VIEW_PATHS[view] || '*'} element={children} />
      </Routes>
    </>
  );
}

/** The list, and over it whichever dialog the address names. The list stays mounted, so neither disturbs the other. */
export function EntityScreen({ entity, parentField }: { entity: Entity; parentField?: string }): ReactNode {
  const { '*': rest = '', [parentField ?? '']: parentId } = useParams();
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const [can, may] = [useCan(), useMay(entity)];
  const base = pathname.slice(0, pathname.length - rest.length).replace(/\/$/, '');
  const open = useEvent((path: string, page?: number) => {
    // A list nested under this one has other fields, so the search and filters go only to this one's dialogs.
    const isOwn = isOverList(base, path);
    const query = page
      ? `?${new URLSearchParams({ ...Object.fromEntries(new URLSearchParams(search)), page: String(page) })}`
      : search;
    // A dialog that is left takes its address with it, or Back would open it again.
    void navigate(isOwn ? { pathname: path, search: query } : path, { replace: isOwn && /[^/]/.test(rest) });
  });
  const screen = useMemo<ScreenState>(
    () => ({ entity, base, open, parent: parentField ? { field: parentField, id: Number(parentId) } : undefined }),
    [entity, base, open, parentField, parentId],
  );

  const dialog = DIALOG.exec(rest)?.groups;
  if (!dialog || (parentField && !/^\d{1,15}$/.test(parentId ?? ''))) return <NotFound />;
  if (
    !can(`${entity.module}.read`) ||
    ((dialog.create ?? dialog.copy) && !may('create')) ||
    (dialog.edit && !may('update'))
  )
    return <Unauthorized />;
  const asked = new URLSearchParams(search).get(entity.idParameter);
  if (asked) return <Navigate replace to={recordPath(entity, base, { id: Number(asked) }, may('update'))} />;

  const views = (!parentField && overridesOf(entity).views) || {};
  const view = dialog.create ? 'create' : dialog.edit ? 'edit' : dialog.id && !dialog.copy ? 'show' : 'list';
  const own = (name: View): ReactNode => views[name] && <OwnView view={name}>{views[name]}</OwnView>;
  const isReplaced = view !== 'list' && Boolean(views[view]);
  return (
    <ResourceContextProvider value={entity.name}>
      <ScreenContext value={screen}>
        <DialogAhead />
        {isReplaced ? own(view) : (own('list') ?? <EntityList key={parentId} />)}
        <Suspense>
          {!isReplaced && (dialog.create ?? dialog.id) && (
            <RecordDialog
              key={rest}
              id={dialog.id ? Number(dialog.id) : undefined}
              mode={dialog.copy ? 'copy' : view === 'show' ? 'details' : 'form'}
            />
          )}
        </Suspense>
      </ScreenContext>
    </ResourceContextProvider>
  );
}
