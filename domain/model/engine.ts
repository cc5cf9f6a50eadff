export const ENGINES = ['built-in', 'model'] as const;
export type Engine = (typeof ENGINES)[number];

export const ENGINE_LABELS: Record<Engine, string> = { 'built-in': 'Built-in coach', model: 'AI model' };

/** Why the built-in coach answered although a model is set up. */
export const FALLBACKS = ['failed', 'limit', 'private', 'cap'] as const;
export type Fallback = (typeof FALLBACKS)[number];

const REASONS: Record<Fallback, string> = {
  failed: 'the AI model gave no usable answer',
  limit: 'today’s limit for the AI model is reached',
  cap: 'this month’s limit for the AI model is reached',
  private: 'you keep these records from the AI model',
};

export function describeEngine({ engine, fallback }: { engine: Engine; fallback: Fallback | null }): string {
  return fallback ? `${ENGINE_LABELS[engine]}, as ${REASONS[fallback]}` : ENGINE_LABELS[engine];
}
