import { testSyslogSetting } from 'haven-console/client';
import { customize, showValue, t, toast, type CellProps, type Feature, type Records } from 'haven-console/web';
import { useEffect, type ReactNode } from 'react';
import { useEvent, useListContext } from 'react-admin';

type Setting = Records['syslogSetting'];

const POLL_MS = 3000;

/** Delivery changes a collector's state without any write that the list would hear of. */
function KeepCurrent(): ReactNode {
  const { refetch, isFetching } = useListContext();
  const poll = useEvent(() => void (document.hidden || isFetching || refetch()));
  useEffect(() => {
    const timer = setInterval(poll, POLL_MS);
    return () => clearInterval(timer);
  }, [poll]);
  return null;
}

const State = (props: CellProps<Setting>): ReactNode => (
  <>
    {showValue(props)} <small className="muted">{props.record.lastError}</small>
  </>
);

const AppName = ({ record }: CellProps<Setting>): ReactNode =>
  record.appName?.replace(/^./, (first) => first.toUpperCase());

async function test({ id }: Setting): Promise<void> {
  const { response } = await testSyslogSetting(id);
  toast('success', t(response.isConfirmed ? 'SYSLOG.TEST_ARRIVED' : 'SYSLOG.TEST_SENT'));
}

export const syslog: Feature = {
  customizations: [
    customize('syslogSetting', {
      cells: { state: State, appName: AppName },
      rowActions: [{ label: 'SYSLOG.TEST', permission: 'syslogSetting.update', run: test }],
      AboveList: KeepCurrent,
    }),
  ],
};
