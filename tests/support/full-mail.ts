import { urlOf } from '#local/stack/ports.ts';
import { ports } from './stack.ts';

/** The mail to an address, oldest first, with its `headers` and the text of any `calendar` attachment, or a way to `fetchFile`. */
export async function fullMail(to) {
  const get = (path) => fetch(`${urlOf(ports.mailbox)}/api/email${path}`);
  const all = (await (await get(`?to.address=${encodeURIComponent(to)}`)).json()).sort((a, b) =>
    a.time.localeCompare(b.time),
  );
  return Promise.all(
    all.map(async ({ id, subject, text, attachments = [] }) => {
      const [headers] = (await (await get(`/${id}/source`)).text()).split(/\r?\n\r?\n/);
      const file = attachments.at(-1)?.generatedFileName;
      const fetchFile = file ? () => get(`/${id}/attachment/${file}`) : undefined;
      const calendar = file?.endsWith('.pdf') ? undefined : await (await fetchFile?.())?.text();
      return { subject, text, headers, fetchFile, calendar: calendar?.replace(/\r\n /g, '') };
    }),
  );
}
