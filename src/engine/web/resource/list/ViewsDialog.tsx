import { Box, Button, DialogActions, DialogContent, MenuItem, TextField, Typography } from '@mui/material';
import { useState, type ReactNode, type SyntheticEvent } from 'react';
import { Link, useLocation } from 'react-router';
import { sortKey } from '../../../contract/folding';
import type { Schemas } from '../../../contract/generated';
import { useAction } from '../../data/use-action';
import { t } from '../../i18n';
import { confirm } from '../../ui/confirm';
import { LoadFailure } from '../../ui/EmptyState';
import { Glyph } from '../../ui/Glyph';
import { Modal } from '../../ui/Modal';
import { usePreference } from './use-preference';
import { useSharedViews } from './use-shared-views';

/** In place of a profile's id. */
const ONLY_ME = 0;

interface ViewRowProps extends Pick<Schemas['SharedView'], 'name' | 'query'> {
  note?: string;
  onOpen(): void;
  onDelete?(): void;
}

function ViewRow({ name, query, note, onOpen, onDelete }: ViewRowProps): ReactNode {
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, minHeight: 34, overflowWrap: 'anywhere' }}>
      <Box sx={{ flex: 1 }}>
        <Link to={{ search: query }} onClick={onOpen}>
          {name}
        </Link>
        {note && <small className="muted"> · {note}</small>}
      </Box>
      {onDelete && (
        <button
          type="button"
          className="icon-button"
          aria-label={t('LIST.ACTION_ON', { action: t('ACTION.DELETE'), name: note ? `${name} (${note})` : name })}
          onClick={onDelete}
        >
          <Glyph name="remove" />
        </button>
      )}
    </Box>
  );
}

export default function ViewsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { views = [], save } = usePreference();
  const shared = useSharedViews();
  const { search } = useLocation();
  const [typed, setTyped] = useState('');
  const [profileId, setProfileId] = useState(ONLY_ME);
  const name = typed.trim();
  const saving = useAction(async () => {
    const query = new URLSearchParams(search);
    query.delete('page');
    const view = { name, query: query.toString() };
    await (profileId === ONLY_ME ? save({ saveView: view }) : shared.share({ ...view, profileId }));
    setTyped((now) => (now === typed ? '' : now));
  });
  const deleting = useAction((deleteView: string) => save({ deleteView }), { subjectOf: (view) => view });
  const unsharing = useAction(
    async (view: Schemas['SharedView'], profile: string) => {
      const body = t('VIEWS.UNSHARE_BODY', { profile });
      if (await confirm({ title: t('VIEWS.UNSHARE'), name: view.name, body, danger: true }))
        await shared.unshare(view.id);
    },
    { subjectOf: ({ id }) => id },
  );
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    void saving.run();
  };
  const replaces =
    profileId === ONLY_ME
      ? views.some((view) => view.name === name)
      : shared.views.some((view) => view.profileId === profileId && sortKey(view.name) === sortKey(name));

  return (
    <Modal title={t('GRID.VIEWS')} width="xs" onClose={onClose}>
      <DialogContent>
        {views.length === 0 && <Typography color="textSecondary">{t('GRID.NO_VIEWS')}</Typography>}
        {views.map((view) => (
          <ViewRow key={view.name} {...view} onOpen={onClose} onDelete={() => void deleting.run(view.name)} />
        ))}
        {Boolean(shared.error) && <LoadFailure error={shared.error} retry={shared.refetch} />}
        {shared.views.length > 0 && (
          <Typography component="h3" sx={{ mt: 2, fontWeight: 600 }}>
            {t('VIEWS.SHARED')}
          </Typography>
        )}
        {shared.views.map((view) => {
          const profile = shared.profiles.find(({ id }) => id === view.profileId)?.name;
          const remove = profile === undefined ? undefined : () => void unsharing.run(view, profile);
          return <ViewRow key={view.id} {...view} note={profile} onOpen={onClose} onDelete={remove} />;
        })}
        <Box
          component="form"
          onSubmit={submit}
          sx={{
            display: 'grid',
            gridTemplateColumns: 'minmax(0, 1fr) auto',
            alignItems: 'start',
            gap: '16px 8px',
            mt: 2.5,
          }}
        >
          {shared.profiles.length > 0 && (
            <TextField
              select
              label={t('VIEWS.FOR')}
              value={profileId}
              helperText={profileId !== ONLY_ME && t('VIEWS.FOR_HINT')}
              onChange={({ target }) => setProfileId(Number(target.value))}
              sx={{ gridColumn: '1 / -1' }}
            >
              <MenuItem value={ONLY_ME}>{t('VIEWS.ONLY_ME')}</MenuItem>
              {shared.profiles.map((profile) => (
                <MenuItem key={profile.id} value={profile.id}>
                  {profile.name}
                </MenuItem>
              ))}
            </TextField>
          )}
          <TextField
            label={t('GRID.VIEW_NAME')}
            helperText={t(replaces ? 'GRID.VIEW_REPLACES' : 'GRID.VIEW_HINT')}
            value={typed}
            slotProps={{ htmlInput: { maxLength: 40 } }}
            onChange={({ target }) => setTyped(target.value)}
          />
          <Button type="submit" variant="outlined" disabled={!name}>
            {t('ACTION.SAVE')}
          </Button>
        </Box>
      </DialogContent>
      <DialogActions>
        <Button onClick={onClose}>{t('ACTION.CLOSE')}</Button>
      </DialogActions>
    </Modal>
  );
}
