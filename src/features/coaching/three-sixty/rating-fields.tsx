import { useState, type ReactNode } from 'react';
import type { ThreeSixty } from '#domain/coaching/three-sixty/questionnaire.ts';
import type { Ratings } from '#domain/coaching/three-sixty/sheet.ts';
import { stored } from '#lib/storage.ts';
import { Card } from '#ui/card.tsx';

export interface Rating {
  ratings: Ratings;
  rate: (index: number, rating: number | null) => void;
  forget: () => void;
}

/** Ratings that outlast a reload until they are sent. */
export function useRatings(name: string, themes: ThreeSixty['themes'], saved: Ratings = []): Rating {
  const [draft] = useState(() => stored<Ratings>('sessionStorage', `ratings.${name}`));
  const [given, setGiven] = useState(() => draft.get() ?? saved);
  const ratings = themes.flatMap(({ statements }) => statements).map((_, index) => given[index] ?? null);
  return {
    ratings,
    rate(index, rating) {
      const changed = ratings.with(index, rating);
      draft.set(changed);
      setGiven(changed);
    },
    forget: () => draft.set(undefined),
  };
}

type Props = Pick<ThreeSixty, 'themes' | 'scale'> & Pick<Rating, 'ratings' | 'rate'>;

export function RatingFields({ themes, scale, ratings, rate }: Props): ReactNode {
  const startOf = (theme: number): number => themes.slice(0, theme).flatMap((one) => one.statements).length;
  return themes.map(({ title, statements }, theme) => (
    <Card key={theme} title={title} aside={`1 is “${scale[0]}”, ${scale.length} is “${scale.at(-1)}”`}>
      <div className="grid gap-4">
        {statements.map((text, place) => {
          const index = startOf(theme) + place;
          const chosen = ratings[index];
          return (
            <fieldset key={index} role="radiogroup" className="min-w-0">
              <legend className="mb-2 font-medium wrap-anywhere">{text}</legend>
              <div className="grid grid-cols-5 gap-1.5">
                {scale.map((meaning, mark) => (
                  <label
                    key={mark}
                    className="relative grid min-h-11 place-items-center rounded-control border border-edge font-semibold has-checked:border-ink has-checked:bg-ink has-checked:text-paper has-focus-visible:outline-2 has-focus-visible:outline-offset-2 has-focus-visible:outline-ink"
                  >
                    <input
                      type="radio"
                      name={`rating${index}`}
                      aria-label={`${mark + 1}: ${meaning}`}
                      checked={chosen === mark + 1}
                      onChange={() => rate(index, mark + 1)}
                      className="absolute inset-0 size-full cursor-pointer opacity-0"
                    />
                    {mark + 1}
                  </label>
                ))}
              </div>
              <p className="mt-1 flex min-h-6 items-center justify-between text-sm text-muted">
                {chosen && (
                  <>
                    {scale[chosen - 1]}
                    <button type="button" className="min-h-6 underline" onClick={() => rate(index, null)}>
                      Clear
                    </button>
                  </>
                )}
              </p>
            </fieldset>
          );
        })}
      </div>
    </Card>
  ));
}
