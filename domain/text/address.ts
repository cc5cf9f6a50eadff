/** An email address as it was meant, without the spaces and invisible characters that come with a paste. */
export function cleanAddress(typed: string): string {
  return typed
    .replace(/\p{Default_Ignorable_Code_Point}/gu, '')
    .trim()
    .normalize('NFC')
    .toLowerCase();
}

/** The same for every address that reaches one inbox: without a `+tag`, and for Gmail without dots. */
export function inboxOf(address: string): string {
  const [local = '', domain = ''] = address.split('@');
  const name = local.replace(/\+.*/, '');
  return /^(gmail|googlemail)\.com$/.test(domain)
    ? `${name.replaceAll('.', '')}@gmail.com`
    : `${name}@${domain}`;
}
