const wordsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/));

/** These change nothing in what is asked. */
export const NOISE = wordsIn(`
  a an the please just really actually exactly roughly basically honestly hi hello hey thanks ok okay so um well also
  quite very kindly currently sorry quick quickly wondering wonder curious guys folks like bit even
`);

/** These give a question its shape, but not its subject. */
export const FORM = wordsIn(`
  about after again all am and any anything are as at be because been before being both but by can could did do does
  doing done each else ever for from get gets getting give go going got had has have having he her here him his how i if in into
  is it its know lately let look looking make may me might mine more much must my myself need now of off on one or our out over
  own possible recently said see shall she should show some something sort still such take tell than that their them then there
  these they thing things this those to too up us use want was way we were what whether which while will with would yet you your yours
`);

/** Shaping words too, but "Who is my coach?" is not "Where is my coach?". */
export const POINTED = wordsIn('who when where why');

export const NEGATIONS = wordsIn('not no never nobody nothing neither nor without except instead');

/** Written without apostrophes, as `plainWords` gives them. */
export const SHORTHAND = new Map(
  `dont=do not, doesnt=does not, didnt=did not, cant=can not, cannot=can not, couldnt=could not, wont=will not,
  wouldnt=would not, shouldnt=should not, isnt=is not, arent=are not, wasnt=was not, werent=were not, havent=have not,
  hasnt=has not, im=i am, ive=i have, id=i would, ill=i will, youre=you are, youve=you have, weve=we have, theyre=they are,
  hes=he is, shes=she is, whats=what is, hows=how is, whens=when is, wheres=where is, whos=who is, thats=that is,
  theres=there is, lets=let us, wanna=want to, gonna=going to, u=you, ur=your, r=are, pls=please, plz=please, thx=thanks,
  wat=what, wot=what, wht=what, hw=how, abt=about, b4=before, wk=week, yr=year, mth=month, mo=month, hrs=hours,
  mins=minutes, acct=account, pw=password, pwd=password, msg=message, appt=appointment, convo=conversation, sub=subscription`
    .split(/,\s+/)
    .map((entry) => entry.split('=') as [string, string]),
);

/** What a stemmer cannot see, whatever the business. */
export const SAME_WORDS = `
  sleep slept asleep, write wrote written, pay paid, buy bought, choose chose chosen, forget forgot forgotten, lose lost,
  speak spoke spoken, say said, tell told, meet met, keep kept, leave left, feel felt, fall fell fallen, send sent,
  spend spent, sell sold, build built, wake woke, run ran, think thought, begin began start, break broke broken,
  practice practise, program programme, cheap cheaper cheapest, month monthly, week weekly, person people,
  someone somebody, anyone anybody, fail failure, decide decision, cofounder co-founder, email e-mail, signup sign-up`
  .split(',')
  .map((group) => group.trim().split(' '));
