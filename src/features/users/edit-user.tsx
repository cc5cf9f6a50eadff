import type { ReactNode } from 'react';
import { api } from '#lib/api/api.ts';
import { DialogButton } from '#ui/dialog-button.tsx';
import { Select, TextField } from '#ui/form/fields.tsx';
import { Form, Submit, type FormValues } from '#ui/form/form.tsx';
import { TimeZoneField } from '#ui/form/time-zone-field.tsx';
import { Loaded } from '#ui/states.tsx';
import { saved, useCoaches } from '../staff/public.ts';
import { useUser } from './user.ts';

export function EditUserButton({ id }: { id: string }): ReactNode {
  return (
    <DialogButton label="Edit" title="Edit user">
      {(close) => <EditForm id={id} onSaved={close} />}
    </DialogButton>
  );
}

function EditForm({ id, onSaved }: { id: string; onSaved: () => void }): ReactNode {
  const [user, staff] = [useUser(id), useCoaches()];

  async function save({ name, phone, timeZone, coachId }: FormValues): Promise<void> {
    const body = { name, phone, timeZone, coachId: coachId === '' ? null : coachId };
    await api('PATCH /api/admin/users/{id}', { params: { id }, body });
    onSaved();
    await saved('User saved');
  }

  return (
    <Loaded query={user}>
      {({ name, email, phone, timeZone, coachId }) => (
        <Form onSubmit={save}>
          <TextField name="name" label="Full name" defaultValue={name} autoComplete="off" required />
          <TextField
            name="email"
            label="Email"
            value={email}
            hint="Only the member can change it."
            readOnly
          />
          <TextField name="phone" label="Phone" type="tel" defaultValue={phone ?? ''} autoComplete="off" />
          <TimeZoneField label="Time zone" defaultValue={timeZone} />
          <Loaded query={staff}>
            {({ coaches }) => (
              <Select
                name="coachId"
                label="Coach"
                hint="Their coach sees their goals, outcomes and work-style results."
                defaultValue={coachId ?? ''}
                options={[
                  { value: '', label: 'The owner' },
                  ...coaches
                    .filter((coach) => coach.role !== 'super_admin' || coach.id === coachId)
                    .map((coach) => ({ value: coach.id, label: coach.name })),
                ]}
              />
            )}
          </Loaded>
          <Submit pendingLabel="Saving...">Save</Submit>
        </Form>
      )}
    </Loaded>
  );
}
