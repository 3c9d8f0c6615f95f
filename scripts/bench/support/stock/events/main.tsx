/** The baseline: one resource in react-admin as it comes. Only its telemetry is off, since that calls another host. */
import simpleRestProvider from 'ra-data-simple-rest';
import { Admin, DataTable, List, Resource } from 'react-admin';
import { createRoot } from 'react-dom/client';
import { authProvider } from '../auth-provider';

const COLUMNS = ['id', 'createdAt', 'user', 'action', 'category', 'description', 'performedOn', 'ipaddress'];

const events = (
  <List perPage={100} sort={{ field: 'id', order: 'DESC' }}>
    <DataTable>
      {COLUMNS.map((source) => (
        <DataTable.Col key={source} source={source} />
      ))}
    </DataTable>
  </List>
);

createRoot(document.getElementById('root') as HTMLElement).render(
  <Admin dataProvider={simpleRestProvider('/api')} authProvider={authProvider} disableTelemetry>
    <Resource name="events" list={events} />
  </Admin>,
);
