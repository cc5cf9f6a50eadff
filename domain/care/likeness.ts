// Logistic regression over words and pairs of words, weighted by rarity (TF-IDF).

const STEM = 5;
const ROUNDS = 15;
const STEP = 3;
/** Keeps any one word from deciding, since the examples are few. */
const DECAY = 0.0005;
/** Counts as unknown words in every text, so that a few common ones are weak evidence. */
const DOUBT = 30;
/** A long text is read in overlapping passages of about an example's length, so that the rest cannot drown one. */
const PASSAGE = 32;

interface Feature {
  /** How many examples have it. */
  seen: number;
  weight: number;
}

/** A text's features, each with its share of the text. */
type Vector = [Feature, number][];

function featuresOf(words: string[]): string[] {
  const stems = words.map((word) => word.slice(0, STEM));
  return [...new Set([...stems, ...stems.slice(1).map((stem, at) => `${stems[at]} ${stem}`)])];
}

function passagesOf(words: string[]): string[][] {
  const count = Math.max(1, Math.ceil((2 * words.length) / PASSAGE) - 1);
  return Array.from({ length: count }, (_, nth) => words.slice((nth * PASSAGE) / 2).slice(0, PASSAGE));
}

/** Learns to tell two lists of texts apart, and gives a function that says, from 0 to 1, how like the first a text is. */
export function learnLikeness(like: string[][], unlike: string[][]): (words: string[]) => number {
  // Dealt evenly into one list by the golden ratio, so that neither kind has the last word.
  const examples = [...like, ...unlike]
    .map((words, at) => ({
      names: featuresOf(words),
      label: Number(at < like.length),
      place: (at * 0.618034) % 1,
    }))
    .sort((a, b) => a.place - b.place);
  const known = new Map<string, Feature>();
  for (const name of examples.flatMap(({ names }) => names))
    known.set(name, { seen: (known.get(name)?.seen ?? 0) + 1, weight: 0 });

  function vectorOf(names: string[]): Vector {
    const features = names.map((name) => known.get(name) ?? { seen: 0, weight: 0 });
    const rarity = ({ seen }: Feature): number => Math.log(examples.length / (seen + 1));
    const length = Math.hypot(DOUBT, ...features.map(rarity));
    return features.map((feature) => [feature, rarity(feature) / length]);
  }

  let bias = 0;
  const chance = (vector: Vector): number =>
    1 / (1 + Math.exp(-vector.reduce((sum, [{ weight }, share]) => sum + weight * share, bias)));

  const lessons = examples.map(({ names, label }) => ({ vector: vectorOf(names), label }));
  for (let round = 1; round <= ROUNDS; round++) {
    const step = STEP / Math.sqrt(round);
    for (const { vector, label } of lessons) {
      const error = label - chance(vector);
      bias += (step * error) / 10;
      for (const [feature, share] of vector)
        feature.weight += step * (error * share - DECAY * feature.weight);
    }
  }
  return (words) => Math.max(...passagesOf(words).map((passage) => chance(vectorOf(featuresOf(passage)))));
}
