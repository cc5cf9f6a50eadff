const EVERYDAY = new Set(
  `a about after again against ago all almost also although always am an and another any anyone anything are
  around as ask at away back be became because been before began being best better between both but by came can
  cannot come could day days did do does doing done down during each else enough even ever every everyone
  everything feel felt few find first for found from gave get give go going gone good got had has have he her
  here him his how however i if in instead into is it its just keep kept knew know last later least left less
  let like little lot made make many maybe me might more most much must my myself nearly need neither never new
  next no nobody none nor not nothing now of off often on once one only or other our out over own perhaps put
  quite rather really right said same sat saw say see sent she should since so some somebody someone something
  sometimes soon spent spoke still stop such take tell than that the their them then there these they thing things think this
  those though thought three through time to today told tomorrow tonight too took try two under unless until up us very
  want was way we week well went were what whatever when where whether which while who whom why will with without
  would wrote yes yesterday yet you your`.split(/\s+/),
);

/** A word too common to be anybody's name or the subject of a journal. "Didn't" counts as "did". */
export function isEveryday(word: string): boolean {
  return EVERYDAY.has(word.toLowerCase().replace(/(n['’]t|['’]\p{L}+)$/u, ''));
}
