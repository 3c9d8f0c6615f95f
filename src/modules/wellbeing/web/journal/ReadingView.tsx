import ShareIcon from '@mui/icons-material/ShareOutlined';
import { Box, Button, Chip, Typography } from '@mui/material';
import {
  Badge,
  findField,
  formatMinute,
  labelOf,
  listIn,
  showValue,
  t,
  useCan,
  type Entity,
  type Field,
  type Records,
  type Shown,
} from 'haven-console/web';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { Comments } from './Comments';

const ShareDialog = lazy(() => import('./ShareDialog'));

function Lists({ entity, record }: { entity: Entity; record: Shown }): ReactNode {
  const filled = entity.fields.filter(({ kind, name }) => kind === 'textList' && listIn(record[name]).length > 0);
  return (
    <Box component="dl" sx={{ display: 'grid', gap: 1.5, gridTemplateColumns: { sm: '1fr 1fr' }, m: 0 }}>
      {filled.map(({ name, label }) => (
        <div key={name}>
          <Typography component="dt" variant="body2" color="textSecondary">
            {labelOf(label)}
          </Typography>
          <Box component="dd" sx={{ display: 'flex', flexWrap: 'wrap', gap: 0.5, m: 0, mt: 0.5 }}>
            {listIn(record[name]).map((item, index) => (
              <Chip key={index} label={item} sx={{ height: 'auto', py: 0.5, '& > span': { whiteSpace: 'normal' } }} />
            ))}
          </Box>
        </div>
      ))}
    </Box>
  );
}

export default function ReadingView({
  entity,
  record,
}: {
  entity: Entity;
  record: Records['journalEntry'];
}): ReactNode {
  const can = useCan();
  const [isSharing, setSharing] = useState(false);
  const { id, imgurl, emotion, emotionHeight, description, createdAt } = record;
  return (
    <Box sx={{ display: 'grid', gap: 2.5, gridTemplateColumns: 'minmax(0, 1fr)', overflowWrap: 'anywhere' }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 2 }}>
        {imgurl && <Box component="img" src={imgurl} alt="" sx={{ width: 112, height: 63, borderRadius: 1 }} />}
        <Box sx={{ flex: '1 1 160px' }}>
          <Typography variant="h2" component="h3">
            {listIn(emotion).join(', ')}{' '}
            {emotionHeight != null && <Badge color="accent">{t('JOURNAL.HEIGHT', { height: emotionHeight })}</Badge>}
          </Typography>
          <Typography variant="body2" color="textSecondary">
            {showValue({ field: findField(entity, 'userId') as Field, record })} · {formatMinute(createdAt)}
          </Typography>
        </Box>
        {can('journalEntries.share') && (
          <Button startIcon={<ShareIcon />} onClick={() => setSharing(true)}>
            {t('SHARE.ACTION')}
          </Button>
        )}
      </Box>
      {description && <Typography className="prose">{description}</Typography>}
      <Lists entity={entity} record={record} />
      {can('comments.read') && <Comments entryId={id} />}
      <Suspense>{isSharing && <ShareDialog record={record} onClose={() => setSharing(false)} />}</Suspense>
    </Box>
  );
}
