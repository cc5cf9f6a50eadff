const EVERYDAY = new Set(
  `a about after again against ago all almost also although always am an and another any anyone anything are
  around as ask at ate away back be became because been before began being best better between both bought
  brought but by call came can cannot caught chose come could day days did do does doing done down drove
  during each else enough even ever every everyone everything feel felt few find first for found from gave
  get give go going gone good got had has have he heard held her here him his hour hours how however i if in
  instead into is it its just keep kept knew know last later learnt least left less let like little lost lot
  made make many maybe me met might more most much must my myself nearly need neither never new next no
  nobody none nor not nothing now of off often on once one only or other our out over own paid perhaps put
  quite ran rang rather read really right said same sat saw say see sent set she should since slept so some
  somebody someone something sometimes soon spent spoke still stood stop such take tell than that the their
  them then there these they thing things think this those though thought three through time to today told
  tomorrow tonight too took try two under unless until up us very want was way we week well went were what
  whatever when where whether which while who whom why will with without woke would wrote yes yesterday yet
  you your`.split(/\s+/),
);

/** A word too common to be anybody's name or the subject of a journal. "Didn't" counts as "did". */
export function isEveryday(word: string): boolean {
  return EVERYDAY.has(word.toLowerCase().replace(/(n['’]t|['’]\p{L}+)$/u, ''));
}
