import { SendHorizontal } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type ComponentProps, type ReactNode, type Ref } from 'react';
import { ApiError, ERROR_STATUS } from '#domain/errors.ts';
import { Button } from '#ui/button.tsx';
import { useDraft } from '#ui/form/use-draft.tsx';
import { Notice } from '#ui/notice.tsx';
import { useHydrated } from '#ui/use-hydrated.ts';

const APOLOGY = 'I apologize, but I encountered an error. Please try again.';

export interface ComposerHandle {
  add: (words: string) => void;
  /** Sends these words, or else what is in the box. */
  send: (text?: string) => Promise<void>;
}

export function Chip(props: ComponentProps<'button'>): ReactNode {
  return (
    <button
      type="button"
      className="min-h-9 rounded-[1.125rem] border border-edge px-3 py-1 text-left text-sm hover:bg-wash"
      {...props}
    />
  );
}

interface Props {
  /** What its unsent text is kept as. If that can change, give the composer a `key`. */
  draft: string;
  label: string;
  /** Buttons that each send their own words. */
  suggestions?: string[];
  /** What to say when the server, and not the message, is at fault. */
  apology?: string;
  /** What the empty box says, if not the label. */
  placeholder?: string;
  /** The box is emptied when this resolves, or sooner by `onTaken`. */
  onSend: (message: { id: string; text: string }, onTaken: () => void) => Promise<unknown>;
  /** Stands in place of the send button. */
  button?: ReactNode;
  /** For adding words to the box from outside, as dictation does. */
  ref?: Ref<ComposerHandle>;
}

/** Enter sends and Shift+Enter does not. A message that fails stays in the box, and keeps its id for the next try. */
export function Composer({
  draft,
  label,
  suggestions = [],
  apology = APOLOGY,
  placeholder = label,
  onSend,
  button,
  ref,
}: Props): ReactNode {
  const box = useRef<HTMLTextAreaElement>(null);
  const attempt = useRef({ id: '', text: '' });
  const [pending, setPending] = useState(false);
  const [problem, setProblem] = useState<string>();
  const [isEmpty, setEmpty] = useState<boolean>();
  const { field } = useDraft(draft);
  const hydrated = useHydrated();

  useImperativeHandle(ref, () => ({
    add(words) {
      if (box.current) box.current.value = `${box.current.value} ${words}`.trimStart();
      field.onChange();
      setEmpty(false);
    },
    send,
  }));

  async function send(text = box.current?.value ?? ''): Promise<void> {
    if (pending || !text.trim()) return;
    if (attempt.current.text !== text) attempt.current = { id: crypto.randomUUID(), text };
    const sentFrom = box.current;
    setPending(true);
    setProblem(undefined);
    let taken: string | undefined;
    function write(value: string): void {
      if (sentFrom) sentFrom.value = value;
      field.onChange();
      setEmpty(!value.trim());
    }
    function take(): void {
      if (taken !== undefined) return;
      const typed = sentFrom?.value ?? '';
      taken = typed.startsWith(text) ? text : '';
      write(typed.slice(taken.length));
    }
    try {
      await onSend(attempt.current, take);
      attempt.current = { id: '', text: '' };
      take();
    } catch (error) {
      if (taken) write(taken + (sentFrom?.value ?? ''));
      const isRefusal = error instanceof ApiError && ERROR_STATUS[error.code] < 500;
      setProblem(isRefusal ? error.message : apology);
    }
    setPending(false);
  }

  return (
    <div className="grid gap-2.5">
      {suggestions.length > 0 && (
        <div className="flex flex-wrap gap-1.5">
          {suggestions.map((text) => (
            <Chip
              key={text}
              disabled={!hydrated}
              onClick={() => {
                box.current?.focus({ preventScroll: true });
                void send(text);
              }}
            >
              {text}
            </Chip>
          ))}
        </div>
      )}
      {problem && <Notice kind="error">{problem}</Notice>}
      <div className="flex items-end gap-2">
        <textarea
          ref={(element) => field.ref((box.current = element))}
          rows={1}
          aria-label={label}
          placeholder={placeholder}
          onChange={({ target }) => {
            field.onChange();
            setEmpty(!target.value.trim());
          }}
          onKeyDown={(event) => {
            if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
            event.preventDefault();
            void send();
          }}
          className="field-sizing-content max-h-25 min-h-11 min-w-0 flex-1 resize-none rounded-control border border-edge bg-surface px-3.5 py-2.25 wrap-anywhere outline-offset-0 placeholder:text-muted"
        />
        {button || (
          <Button
            size="icon"
            aria-label="Send"
            disabled={!hydrated || isEmpty}
            aria-disabled={pending || undefined}
            onClick={() => void send()}
          >
            <SendHorizontal size={18} />
          </Button>
        )}
      </div>
    </div>
  );
}
