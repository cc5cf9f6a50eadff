import { SURNAME, withoutIdentity } from '#domain/model/outgoing.ts';
import type { Caller } from './call-model.ts';

/** Keeps who is asking from the model, for one call. Both ways, data goes as JSON would carry it. */
export interface Disguise {
  hide<Data>(data: Data): Data;
  /** Someone called Price should still be able to read about their price. */
  restore<Data>(data: Data): Data;
}

function withEachText<Data>(data: Data, change: (text: string) => string): Data {
  const json = JSON.stringify(data ?? null, (_, value: unknown) =>
    typeof value === 'string' ? change(value) : value,
  );
  return JSON.parse(json) as Data;
}

export function disguiseFor(caller: Caller): Disguise {
  const name = caller !== 'test' && 'member' in caller ? caller.member.name : '';
  let withheld = SURNAME;
  return {
    hide: (data) => withEachText(data, (text) => withoutIdentity(text, name, (word) => (withheld = word))),
    restore: (data) => withEachText(data, (text) => text.replaceAll(SURNAME, withheld)),
  };
}
