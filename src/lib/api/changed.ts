import { queryClient } from './query-client.ts';

/**
 * Call after a member saves something. The named queries and the dashboard reload if they are on screen, and
 * otherwise when next shown. Kokoro's figures always wait for that, or each autosave would fetch them.
 */
export async function changed(...names: string[]): Promise<void> {
  void queryClient.invalidateQueries({ queryKey: ['kokoro'], refetchType: 'none' });
  void queryClient.invalidateQueries({ queryKey: ['dashboard'] });
  await Promise.all(names.map((name) => queryClient.invalidateQueries({ queryKey: [name] })));
}
