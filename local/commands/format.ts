import { runTool } from '../run-tool.ts';

export function run(): Promise<void> {
  return runTool('prettier', ['--write', '--cache', '--log-level=warn', '.']);
}
