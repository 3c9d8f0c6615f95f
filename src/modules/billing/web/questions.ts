/** What choosing or cancelling a plan would do, as the server has worked it out. */
import type { BillingOutcome, Credit, OfferedPlan, OwnBilling } from 'haven-console/client';
import { formatDate, t, type Question } from 'haven-console/gate';
import { formatMoney } from 'haven-console/web';

export const creditText = (credit: Credit): string =>
  t('BILLING.CREDIT', { amount: credit.map(({ amount, currency }) => formatMoney(amount, currency)).join(', ') });

const sentencesOn = ({ voided, stillDue, credit }: BillingOutcome): string[] => [
  ...(voided.length > 0 ? [t('BILLING.WILL_VOID', { numbers: voided.join(', ') })] : []),
  ...(stillDue.length > 0 ? [t('BILLING.STILL_DUE', { numbers: stillDue.join(', ') })] : []),
  ...(credit.length > 0 ? [creditText(credit)] : []),
];

export function beforeChoosing(plan: OfferedPlan, { nextPlanStartsOn, ifChanged }: OwnBilling): Question {
  const credit = ifChanged.credit.find(({ currency }) => currency === plan.currency)?.amount ?? 0;
  const body = [
    t('BILLING.STARTS', { date: formatDate(nextPlanStartsOn) }),
    ...sentencesOn(ifChanged),
    t('BILLING.TO_PAY', { amount: formatMoney(Math.max(0, plan.amount - credit), plan.currency) }),
  ];
  return { title: t('BILLING.CHOOSE_TITLE'), name: plan.name, body: body.join(' ') };
}

export const beforeCancelling = ({ name }: OfferedPlan, { ifCancelled }: OwnBilling): Question => ({
  title: t('BILLING.CANCEL_TITLE'),
  name,
  body: [t('BILLING.CANCEL_BODY'), ...sentencesOn(ifCancelled)].join(' '),
});
