import type { ReactNode } from 'react';
import { Select, TextArea, TextField } from '#ui/form/fields.tsx';
import { Form, refuseFields, Submit, type FormValues } from '#ui/form/form.tsx';

const MANNERS = ['Defensive', 'Hurt', 'Angry', 'Evasive', 'Cold', 'Open'].map((label) => ({
  value: label,
  label,
}));

export function SceneForm({ begin }: { begin: (scene: string) => Promise<void> }): ReactNode {
  function submit({ who = '', about = '', manner }: FormValues): Promise<void> {
    refuseFields({
      who: !who.trim() && 'Say who the other person is',
      about: !about.trim() && 'Say what the conversation is about',
    });
    return begin(`Who: ${who.trim()}\nAbout: ${about.trim()}\nHow they take it: ${manner}`);
  }
  return (
    <Form onSubmit={submit}>
      <p className="text-muted">
        The AI model plays the other person, and debriefs you afterwards. You can type or speak. It is given
        what you say here, and none of your records.
      </p>
      <TextField name="who" label="Who is it with?" hint="A role is enough, such as “my finance director”." />
      <TextArea name="about" label="What has happened, and what do you need to say?" rows={4} />
      <Select name="manner" label="How might they take it?" options={MANNERS} />
      <Submit pendingLabel="Starting...">Start the rehearsal</Submit>
    </Form>
  );
}
