import type { ComponentProps, ReactNode } from 'react';
import { DialogButton } from './dialog-button.tsx';
import { Form, Submit, type FormValues } from './form/form.tsx';

interface Props extends Omit<ComponentProps<typeof DialogButton>, 'children'> {
  /** What the button inside says, if not the same as the one outside. */
  confirm?: string;
  onConfirm: (values: FormValues) => Promise<unknown>;
  /** What will happen, and any fields. */
  children: ReactNode;
}

/** For something that cannot simply be undone: it asks first, and shows a refusal in place. */
export function ConfirmButton({ confirm, onConfirm, children, ...button }: Props): ReactNode {
  return (
    <DialogButton {...button}>
      {(close) => (
        <Form onSubmit={(values) => onConfirm(values).then(close)}>
          {children}
          <Submit pendingLabel="One moment...">{confirm ?? button.label}</Submit>
        </Form>
      )}
    </DialogButton>
  );
}
