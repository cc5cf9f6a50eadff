const TIMEOUT = 30_000;

/** The address is a secret, so no error quotes it. */
export async function fetchCalendar(address: string): Promise<string> {
  const response = await fetch(address.replace(/^webcal:/i, 'https:'), {
    signal: AbortSignal.timeout(TIMEOUT),
  }).catch(() => {
    throw new Error('The calendar at OWNER_CALENDAR_URL could not be reached.');
  });
  if (!response.ok) throw new Error(`The calendar at OWNER_CALENDAR_URL answered ${response.status}.`);
  return response.text();
}
