import { Box, Button, Typography } from '@mui/material';
import { cancelPlan, choosePlan, ownBilling, type OfferedPlan, type OwnBilling } from 'haven-console/client';
import { formatMoney, Badge, confirm, formatDate, t, useAction, useCan, useRefresh } from 'haven-console/web';
import type { ReactNode } from 'react';
import { beforeCancelling, beforeChoosing } from './questions';

/** `renewsOn` is given for the plan that the therapist is on. */
function Plan({ plan, renewsOn }: { plan: OfferedPlan; renewsOn?: string }): ReactNode {
  const [can, refresh] = [useCan(), useRefresh()];
  const change = useAction(async () => {
    // Asked anew, since the question must be true of this moment.
    const billing = (await ownBilling()).response;
    const offered = billing.plans.find(({ id }) => id === plan.id) ?? plan;
    if ((billing.subscription?.planId === plan.id) !== Boolean(renewsOn)) return refresh();
    if (!(await confirm((renewsOn ? beforeCancelling : beforeChoosing)(offered, billing)))) return;
    await (renewsOn ? cancelPlan() : choosePlan({ planId: plan.id }));
    refresh();
  });
  const card = { display: 'flex', flexDirection: 'column', gap: 1, p: 2.5, overflowWrap: 'anywhere' };
  return (
    <Box component="article" className="panel" style={{ borderColor: renewsOn && 'var(--accent)' }} sx={card}>
      <Typography variant="h3">
        {plan.name} {renewsOn && <Badge color="accent">{t('BILLING.YOUR_PLAN')}</Badge>}
      </Typography>
      <div>
        <Box component="strong" sx={{ fontSize: 26 }}>
          {formatMoney(plan.amount, plan.currency)}
        </Box>{' '}
        <span className="muted">{t(`BILLING.PER.${plan.period}`)}</span>
      </div>
      <Typography color="textSecondary" className="prose" sx={{ flex: 1 }}>
        {plan.description}
      </Typography>
      {renewsOn && <small>{t('BILLING.RENEWS', { date: formatDate(renewsOn) })}</small>}
      {can('billing.update') && (
        <Button variant={renewsOn ? 'text' : 'outlined'} onClick={() => void change.run()}>
          {t(renewsOn ? 'BILLING.CANCEL' : 'BILLING.CHOOSE')}
        </Button>
      )}
    </Box>
  );
}

export function Plans({ plans, subscription }: OwnBilling): ReactNode {
  if (plans.length === 0) return <Typography color="textSecondary">{t('BILLING.NO_PLANS')}</Typography>;
  return (
    <Box sx={{ display: 'grid', gap: 2, gridTemplateColumns: 'repeat(auto-fill, minmax(240px, 1fr))' }}>
      {plans.map((plan) => (
        <Plan
          key={plan.id}
          plan={plan}
          renewsOn={plan.id === subscription?.planId ? subscription.renewsOn : undefined}
        />
      ))}
    </Box>
  );
}
