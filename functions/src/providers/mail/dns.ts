import { Resolver } from 'node:dns/promises';

const ABSENT = ['ENOTFOUND', 'ENODATA'];

export async function resolveTxt(name: string): Promise<string[]> {
  try {
    return (await new Resolver({ timeout: 3000, tries: 2 }).resolveTxt(name)).map((pieces) =>
      pieces.join(''),
    );
  } catch (error) {
    if (ABSENT.includes((error as NodeJS.ErrnoException).code ?? '')) return [];
    throw error;
  }
}
