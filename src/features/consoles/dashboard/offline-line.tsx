import { useState, type ReactNode } from 'react';
import { formatDate } from '#domain/time/format.ts';
import { LineForm } from '#features/progress/public.ts';
import { Button } from '#ui/button.tsx';
import { Card } from '#ui/card.tsx';
import { Loaded } from '#ui/states.tsx';
import { WaitingNotice } from '#ui/waiting-notice.tsx';
import { useHome } from './use-home.ts';

/** The journal with no connection. No entry is kept on the device, but the day's can be added to. */
export default function OfflineLine(): ReactNode {
  const [added, setAdded] = useState(0);
  return (
    <Loaded query={useHome()}>
      {({ today, prompt }) => (
        <div className="grid max-w-3xl gap-5">
          <WaitingNotice isCutOff />
          <Card title={prompt.text} aside={formatDate(today)}>
            <LineForm key={added} date={today} prompt={prompt} onDone={() => setAdded(added + 1)}>
              <Button type="submit" className="justify-self-start">
                Add to the day’s entry
              </Button>
            </LineForm>
          </Card>
        </div>
      )}
    </Loaded>
  );
}
