const undoubled = (word: string): string => word.replace(/(.)\1+/g, '$1');

/** Two letters swapped or one doubled, and in a long word any one letter wrong, missing or added. */
export function isSlip(typed: string, word: string): boolean {
  if (typed[0] !== word[0]) return false;
  if (undoubled(typed) === undoubled(word)) return true;
  let at = 0;
  while (typed[at] === word[at]) at++;
  const [wrong, right] = [typed.slice(at), word.slice(at)];
  if (wrong === `${right[1] ?? ''}${right[0] ?? ''}${right.slice(2)}`) return true;
  return (
    word.length >= 6 &&
    (wrong.slice(1) === right.slice(1) || wrong.slice(1) === right || wrong === right.slice(1))
  );
}
