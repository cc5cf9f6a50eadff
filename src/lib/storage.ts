type Place = 'localStorage' | 'sessionStorage';

export interface Stored<Value> {
  get(): Value | undefined;
  /** `undefined` forgets it. */
  set(value: Value | undefined): void;
}

/** One JSON value that the browser keeps. Where storage is blocked, it lasts for this page only. */
export function stored<Value>(place: Place, name: string): Stored<Value> {
  const key = `kokoro.${name}`;
  let unsaved: Value | undefined;
  return {
    get() {
      try {
        return unsaved ?? (JSON.parse(window[place].getItem(key) ?? '') as Value);
      } catch {
        return undefined;
      }
    },
    set(value) {
      unsaved = undefined;
      try {
        if (value === undefined) window[place].removeItem(key);
        else window[place].setItem(key, JSON.stringify(value));
      } catch {
        unsaved = value;
      }
    },
  };
}

export function holdsAny(keys: RegExp): boolean {
  try {
    return Object.keys(localStorage).some((key) => keys.test(key));
  } catch {
    return false;
  }
}
