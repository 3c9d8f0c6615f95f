import {
  askIfPast,
  Badge,
  customize,
  RecordDetails,
  serverNow,
  showValue,
  t,
  type CellProps,
  type Feature,
  type Records,
} from 'haven-console/web';
import type { ReactNode } from 'react';

type RuleCell = CellProps<Records['ipFilter']>;

function Expiry(props: RuleCell): ReactNode {
  const { expiry } = props.record;
  if (!expiry) return t('FIREWALL.INDEFINITE');
  return (
    <>
      {showValue(props)} {Date.parse(expiry) <= serverNow() && <Badge>{t('FIREWALL.EXPIRED')}</Badge>}
    </>
  );
}

/** The server's stand-ins for a missing value are English words. */
const orElse =
  (standIn: string, key: string) =>
  (props: RuleCell): ReactNode =>
    (showValue(props) ?? standIn) === standIn ? <span className="muted">{t(key)}</span> : showValue(props);

const Detail = orElse('unknown', 'FIREWALL.UNKNOWN');

const firewall: Feature = {
  customizations: [
    customize('ipFilter', {
      cells: {
        expiry: Expiry,
        reason: orElse('No Reason Provided', 'FIREWALL.NO_REASON'),
        country: Detail,
        province: Detail,
        city: Detail,
        isp: Detail,
      },
      beforeSave: askIfPast('expiry', 'FIREWALL.PAST_EXPIRY'),
      Details: RecordDetails,
    }),
  ],
};

export default { firewall };
