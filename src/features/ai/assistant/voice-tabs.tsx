import { Mic, Square, Volume2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { CallBackForm } from '#features/sales/public.ts';
import { useDictation } from '#lib/use-dictation.ts';
import { Button } from '#ui/button.tsx';
import { Checkbox } from '#ui/form/fields.tsx';
import { Notice } from '#ui/notice.tsx';
import type { Speech } from './use-speech.ts';

export function VoiceIn({ onWords }: { onWords: (words: string) => void }): ReactNode {
  const { listening, problem, toggle } = useDictation(onWords);
  return (
    <div className="grid min-h-full content-center justify-items-center gap-4 px-1">
      <Button size="large" variant={listening ? 'primary' : 'secondary'} onClick={toggle}>
        {listening ? <Square size={18} /> : <Mic size={18} />}
        {listening ? 'Stop recording' : 'Start recording'}
      </Button>
      <p className="text-center text-sm text-muted">
        Your words appear in the box below, to check before you send. Your browser turns them into text, and
        may send the sound to its maker to do so.
      </p>
      {problem && <Notice kind="warning">{problem}</Notice>}
    </div>
  );
}

export function VoiceOut({ speech }: { speech: Speech }): ReactNode {
  const [wantsCall, setWantsCall] = useState(false);
  const [sent, setSent] = useState(false);
  return (
    <div className="grid gap-4 px-1 pt-2 pb-4">
      <Button variant="secondary" disabled={!speech.hasReply} onClick={speech.toggle}>
        {speech.speaking ? <Square size={18} /> : <Volume2 size={18} />}
        {speech.speaking ? 'Stop reading' : 'Read the last reply aloud'}
      </Button>
      <Checkbox
        label="Read each new reply aloud"
        checked={speech.automatic}
        onChange={({ target }) => speech.setAutomatic(target.checked)}
      />
      {speech.problem && <Notice kind="warning">{speech.problem}</Notice>}
      <h3 className="border-t pt-4 font-serif text-lg">Would you rather talk to a person?</h3>
      {wantsCall ? (
        <CallBackForm sent={sent} onSent={() => setSent(true)} />
      ) : (
        <Button variant="secondary" onClick={() => setWantsCall(true)}>
          Ask for a call
        </Button>
      )}
    </div>
  );
}
