/** Buttons in a guided conversation. Each sends its own word. */
export const BUTTONS = ['Back', 'Skip', 'Stop'] as const;

const COMMANDS = [...BUTTONS, 'Start again'] as const;
const POLITENESS =
  /^(can (we|i)|i (want|would like) to|let['’]?s|please|go)\s+|\s+(please|here|now|this( one| question)?)$/g;

/** Only a message that says nothing else is one: "Stop hiring" is an answer. */
export function commandIn(message: string): (typeof COMMANDS)[number] | undefined {
  const words = message
    .toLowerCase()
    .replace(/[.!?,]/g, '')
    .trim()
    .replace(POLITENESS, '')
    .replace(POLITENESS, '');
  return COMMANDS.find((command) => command.toLowerCase() === words);
}
