import { saveFile } from '#lib/api/download.ts';

export async function saveSheet(name: string, rows: string[][]): Promise<void> {
  const { writeSheet } = await import('./write-sheet.ts');
  const today = new Date().toLocaleDateString('en-CA');
  saveFile(new File([writeSheet(rows)], `${name}-${today}.csv`, { type: 'text/csv' }));
}
