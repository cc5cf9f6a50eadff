/** What says nothing about a person, and so outlasts their sign-in. */
const IMPERSONAL = /^kokoro\.(theme|analytics|noPopupsUntil|popupsShown|proofDismissed|toast)$/;

/** Removes all else that the site keeps in this browser, so that the next person finds none of it. */
export function forgetDevice(spared: string[] = []): void {
  try {
    for (const storage of [localStorage, sessionStorage])
      for (const key of Object.keys(storage))
        if (key.startsWith('kokoro.') && !IMPERSONAL.test(key) && !spared.includes(key))
          storage.removeItem(key);
  } catch {
    // Storage that is blocked holds nothing.
  }
}
