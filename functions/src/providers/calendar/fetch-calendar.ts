/** The address is a secret, so no error quotes it. */
export async function fetchCalendar(address: string, timeout: number): Promise<string> {
  const response = await fetch(address.replace(/^webcal:/i, 'https:'), {
    signal: AbortSignal.timeout(timeout),
  }).catch(() => {
    throw new Error('The calendar at OWNER_CALENDAR_URL could not be reached.');
  });
  if (!response.ok) throw new Error(`The calendar at OWNER_CALENDAR_URL answered ${response.status}.`);
  return response.text();
}
