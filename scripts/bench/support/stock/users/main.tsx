/** The baseline of the edit dialog: the users' form as a stock page. It is apart, so that it adds no bytes to the other. */
import simpleRestProvider from 'ra-data-simple-rest';
import {
  Admin,
  AutocompleteArrayInput,
  AutocompleteInput,
  BooleanInput,
  DataTable,
  Edit,
  EditButton,
  ImageInput,
  List,
  NumberInput,
  Resource,
  SelectInput,
  SimpleForm,
  TextInput,
} from 'react-admin';
import { createRoot } from 'react-dom/client';
import { authProvider } from '../auth-provider';

const COLUMNS = ['firstName', 'lastName', 'email', 'status', 'roleId', 'clientId'];

/** Given outright, which spares this side the calls that references would make. */
const CHOICES = [1, 2, 3, 4, 5].map((id) => ({ id, name: `Choice ${id}` }));

const users = (
  <List perPage={25} sort={{ field: 'id', order: 'DESC' }}>
    <DataTable>
      {COLUMNS.map((source) => (
        <DataTable.Col key={source} source={source} />
      ))}
      <DataTable.Col>
        <EditButton />
      </DataTable.Col>
    </DataTable>
  </List>
);

const user = (
  <Edit>
    <SimpleForm>
      <TextInput source="firstName" />
      <TextInput source="lastName" />
      <TextInput source="email" />
      <TextInput source="phoneNumber" />
      <ImageInput source="avatar" />
      <SelectInput source="roleId" choices={CHOICES} />
      <AutocompleteInput source="profileId" choices={CHOICES} />
      <AutocompleteInput source="clientId" choices={CHOICES} />
      <AutocompleteArrayInput source="softwareIds" choices={CHOICES} />
      <AutocompleteInput source="therapistId" choices={CHOICES} />
      <NumberInput source="iterationCount" />
      <BooleanInput source="active" />
      <BooleanInput source="isBlocked" />
      <SelectInput source="language" choices={['en', 'ru']} />
      <BooleanInput source="encryption" />
      <TextInput source="publicKey" multiline />
    </SimpleForm>
  </Edit>
);

createRoot(document.getElementById('root') as HTMLElement).render(
  <Admin dataProvider={simpleRestProvider('/api')} authProvider={authProvider} disableTelemetry>
    <Resource name="users" list={users} edit={user} />
  </Admin>,
);
