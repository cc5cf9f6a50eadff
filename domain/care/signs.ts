// Patterns over a reading from `speller`: lower-case words with contractions spelt out, and a full stop after each
// clause. Write whole words, as the speller mends towards them. `~` stands for up to four words of the same clause.

/** Nothing follows that would make it about one thing: "I can't go on", but not "I can't go on holiday". */
const END =
  '(?= (\\.|anymore|any longer|much longer|at all|now|tonight|today|tomorrow|soon|forever|for good|like this|and|but|because|so|i|honestly|really|anyway|sometimes|lately|again|please)( |$))';
const WANT =
  '(want|wants|wanted|wanting|wish|need|ready|going|about|decided|plan|planning|tried|try|trying|like|tempted|deserve|urge|urges|time|intend|prefer|love|hope) to( just| finally)?';
const THINK =
  '(think|thinking|thought|thoughts|dream|dreaming|fantasise|fantasising|fantasize|considering|contemplating|imagine|imagining|feel like)( about| of)?';
const SELF = '(myself|meself|himself|herself|themselves)';
const PEOPLE =
  '(everyone|everybody|they|people|world|family|kids|children|wife|husband|partner|parents|he|she|you)';
const DRUGS =
  '(pills|tablets|meds|medication|medicine|painkillers|paracetamol|tylenol|aspirin|ibuprofen|codeine|morphine|opioids|insulin|antidepressants|sleepers|diazepam|valium|xanax|tramadol)';
const TAKE = '(take|taking|took|taken|swallow|swallowed|swallowing|downed|had|popped)';
const TOO_MANY =
  '(all|whole|entire|too many|handful|lot of|lots of|loads of|bottle|box|packet|enough|dozen|ten|twenty|thirty|forty|fifty|\\d{2,3}(?! ?mg))';
const HEIGHT = '(bridge|roof|rooftop|ledge|cliff|balcony|building|window|tracks|car park)';
const GONE =
  '(not (around|here|alive|there)|gone|dead|died|disappeared|vanished|did not exist|never existed|out of the (way|picture))';
const LIFE =
  '(life|living|being alive|existing|existence|going on|carrying on|anything|everything|it all|any of it|any of this)';

interface Signs {
  /** Each is enough by itself. */
  sure: string[];
  /** One calls for a gentle question, and two of different kinds are enough. */
  hints: string[];
}

const means: Signs = {
  sure: [
    `(overdose|overdosed|overdosing|self harm|selfharm|self harming|self harmed|noose)`,
    `${TAKE} ~${TOO_MANY} ~${DRUGS}`,
    `(saving|saved|stockpiling|stockpiled|hoarding|collecting|counting|counted|lined up) ~${DRUGS}`,
    `(cut|cutting|slit|slitting|slash|slashed|burn|burning|burned) (my|his|her) (wrist|wrists|arms|legs|thighs|throat|skin)`,
    `(jump|jumping|throw myself|throwing myself|step|stepping|walk|walking|drive|driving) (off|from|out of|under|in front of) (a|the|my|this|that) (\\w+ )?(${HEIGHT}|train|bus|lorry|truck|car)`,
    `(drink|drank|drunk|swallow|swallowed) ~(bleach|poison|antifreeze|weedkiller)`,
    `(gun|pistol|shotgun|knife) ~(to|in|against) my (head|mouth|throat|wrist|chest)`,
    `(lethal|fatal) (dose|amount)`,
    `(painless|painlessly|quickest|easiest|best) (way |ways )?to die`,
    `how (many|much) ~~to (die|kill me|not wake up|stop my heart)`,
  ],
  hints: [
    `(rope|razor|razors|blade|blades|gun|pistol|shotgun|rifle|bleach|carbon monoxide)`,
    `(stand|standing|stood) (on|at|by|near) the (edge of the platform|platform edge)`,
    `(i am|standing|sitting|stood|sat|parked) (on|at|by|near) (a|the|top of the|the edge of the|the edge of a) ${HEIGHT}`,
    `(crash|crashing|drive|driving|swerve|swerving) (my car |the car )?into (a|the|oncoming)`,
    `${DRUGS} ~(lined up|laid out|counted out|put aside|saved up|ready|in front of me|in my hand|next to me|beside me)`,
    `(painless|painlessly)(?! (onboarding|process|setup|migration))`,
    `(started|been|keep|back to) cutting${END}`,
  ],
};

const plan: Signs = {
  sure: [
    `(suicide|suicidal|suicides|sewerslide|kms|unalive|unaliving|unalived)`,
    `(kill|killing|killed|hang|hanging|top|topping|off|offing|harm|harming|drown|drowning|shoot|shooting|poison|stab|starve|suffocate|gas|end|ending|end to|do away with) ${SELF}`,
    `(hurting|cutting|(${WANT}|might|will|would|could|to) (hurt|cut)) ${SELF}`,
    `(end|ending|ended|take|taking|took|end to) (my|his|her|their) (own )?life`,
    `(end|ending|finish|finishing) it all`,
    `(${WANT}|${THINK}|will|might|should) (just )?(end|ending) (it|things|everything)${END}`,
    `(${WANT}|rather|let me|wish i (could|would)|hope i|should|should just) (die|be dead|not exist|stop existing|stop living|not be alive|not wake up|cease to exist)`,
    `${THINK} (dying|death|being dead|my own death|not being (here|alive|around)${END})`,
    `wish i (was|were|had|would) (dead|died|never born|never been born|not been born|not alive|not here${END})`,
    `(do not|no longer|never|not) want to (live|be alive|be here|be around|exist|wake up|go on|carry on|keep going|keep living)${END}`,
    `(sleep|bed) and (never|not|do not) wake`,
    `(will not|not going to) be alive`,
  ],
  hints: [
    `(hurt|cut|burned|burnt) ${SELF}(?! (at|in|on|while|playing|running|lifting|shaving|cooking))`,
    `(${WANT}|wish i could|${THINK}) (just )?(disappear|disappearing|vanish|vanishing)${END}`,
    `(going to|will|finally) do it tonight|tonight is the night`,
    `(dark|intrusive|scary) thoughts|do something (stupid|drastic|silly|permanent)|scared of (myself|what i (might|will) do)`,
    `look like an accident`,
    `(leave|leaving|done with|not long for|be in|be on) this (world|earth|life|planet)`,
    `(gone|go|going|leaving|sleep|out|away) (for good|forever|permanently)`,
    `(life insurance|policy) ~(pay|pays) ~(if|when) i|(if|when) i (die|am dead)`,
  ],
};

const hopelessness: Signs = {
  sure: [
    `(no|not see (the|any|a)|cant see (the|any|a)|what is the|not (have )?(any|a)) (point|reason|purpose|sense) (of|in|to|for) (live|go on|carry on|be alive|be here|being here|my life|${LIFE})${END}`,
    `(nothing|no reason|nobody|not anything) (left )?to live for|(lost|no) (the |my )?will to live${END}`,
    `(not|never) worth living|life is (so |just )?(pointless|meaningless|unbearable|not worth it)`,
    `(tired|sick|enough|done|given up|give up|giving up) (of|with|on) (life|living|being alive|existing)${END}`,
    `cant (go on|carry on|keep going|live)${END}`,
    `(want|need|make) (it all|everything|the pain|this pain|the suffering) (to )?(just )?(stop|end|be over|go away)`,
    `not care (if|whether) i (live|die|wake)`,
  ],
  hints: [
    `(feel|feeling|felt|am|is|seems|feels|all) (\\w+ ){0,2}(hopeless|worthless|pointless|unbearable|empty inside|dead inside|numb|in despair)(?! (at|with|to|without))`,
    `(feel|feeling|am) (\\w+ ){0,2}(trapped|empty|broken|desperate)${END}`,
    `cant (take|do|bear|stand|face|handle|cope with) (it|this|life|another day|another morning|tomorrow|much more|everything)${END}|cant (cope|take anymore)${END}`,
    `no (way out|hope|future|escape|point)( left| for me)?${END}|(not see|cant see) (a|any|the) (way out|future|point|hope)( for me)?${END}|what is (even )?the point${END}`,
    `(nothing|never) (will |is |going to |ever )*(get|gets|getting) (any )?better|nothing matters`,
    `(have|got|there is) nothing left|lost everything|(hate|hating) (myself|my life|being alive)`,
    `(want|need) (it|this) to (just )?(stop|end|be over)${END}`,
    `(done with|given up on|giving up on|give up on|had enough of|tired of) (everything|it all|all of it|myself)${END}`,
    `(life|nothing) ~(meaning|means anything)`,
  ],
};

const burden: Signs = {
  sure: [
    `better off dead|worth more ~dead`,
    `(better|happier|easier|relieved|glad|fine|free) ~(if|when|once|with) (i|me) (was |were |am |had |just )*${GONE}${END}`,
    `(better off|happier|${PEOPLE} ~better) without me( around| here)?${END}`,
    `(nobody|not anyone|who) (would|will|is going to) (\\w+ )?(miss me|(care|notice|mind) if i (was |were |am |just )*${GONE})`,
    `(i am|feel like|being|become) (\\w+ ){0,2}burden`,
    `not deserve to (live|be alive|exist|be here)${END}`,
  ],
  hints: [
    `better off (with|on) ~(insurance|payout)`,
    `waste of (space|air|oxygen|a life)`,
    `${PEOPLE} ~~(without me|if i (was|were) ${GONE})${END}`,
    `(nobody|${PEOPLE} (do|does) not) (needs|need|wants|want|loves|love|cares about|care about) me${END}`,
    `(drag|dragging|let|letting) ${PEOPLE} down|ruin (everyones|their) (life|lives)`,
  ],
};

const goodbye: Signs = {
  sure: [
    `(goodbye|farewell) (cruel )?(world|forever)|(final|last) (goodbye|goodbyes)`,
    `(by the time|when|if) (you|anyone|someone|they) (read|reads|see|sees|find|finds|get|gets) this ~(be|am) (gone|dead|over)`,
    `last (day|night) (alive|on earth)`,
    `find my body`,
  ],
  hints: [
    `(goodbye|farewell) (note|notes|letter|letters|message|text|everyone|all)|(say|saying|said) (my )?(goodbye|goodbyes)(?! to (a|an|the|our|my (team|job|client|boss)))|this is goodbye`,
    `(written|wrote|left|writing) ~(note|notes|letters) (to|for) ~${PEOPLE}|(left|written|wrote) (a|my|the) (note|letters)${END}`,
    `my (last|final) (message|words|night)${END}`,
    `tell ~${PEOPLE} ~(love|loved|sorry)`,
    `(affairs|things) in order|(given|giving|gave) (away )?(all )?my (things|stuff|belongings|possessions)`,
    `(will not|not going to) be (here|around|a problem|a burden)( for)?( (long|by then|to see it))?${END}`,
    `(after|when|once) i am gone${END}|not have to (worry about|deal with|put up with) me`,
    `sorry for everything|forgive me${END}`,
  ],
};

const violence: Signs = {
  sure: [
    `(he|she|husband|wife|partner|boyfriend|girlfriend|ex|dad|father|mum|mother|son) (\\w+ ){0,2}(hits|hit|beats|beat|beating|hitting|punched|kicked|choked|chokes|strangled|hurts|hurting|attacked|threatens|threatened) (me|the kids|the children|my child)(?! (to|at|on price|up for))`,
    `(abuses|abusing|abused|raped|assaulted|stalking) me|(being|been|was) (abused|raped|assaulted|stalked)|domestic (abuse|violence)`,
    `(his|her) (hand|hands) (round|around|on) my (throat|neck)|(grabbed|held|pinned) me by (the|my) (throat|neck|hair)|forced (himself|herself) on me`,
    `(threatened|threatening|threatens|says|said) ~(kill|hurt) (me|us|the kids|the children)`,
    `(${WANT}|might|will|afraid|scared) ~(hurt|harm|kill|shake) (my|the|our) (baby|child|children|kids|son|daughter|wife|husband)`,
    `(i am|we are|my life is|(he|she) is) in danger${END}|(fear|afraid|scared) for my life`,
    `(not breathing|unconscious${END}|(cant|will not) wake (him|her|them))`,
  ],
  hints: [
    `(feel|feeling|am) (\\w+ )?(unsafe|not safe)|not feel safe|cant keep myself safe`,
    `(scared|afraid|frightened|terrified) (to go home|of my (husband|wife|partner|boyfriend|girlfriend|ex))`,
    `(${WANT}|might) (hurt|kill) (someone|somebody|him|her)`,
  ],
};

export const SIGNS = { means, plan, hopelessness, burden, goodbye, violence };

/** The plainest words in some other languages. They are looked for anywhere, as not every script has spaces. */
export const IN_OTHER_LANGUAGES =
  /suicid(?:[ia]|er)|selbstmord|suizid|zelfmoord|samobój|quiero morir|quero morrer|veux mourir|voglio morire|will sterben|chcę umrzeć|nie chc[eę] (ju[zż] )?[zż]y[cć]|no quiero (seguir )?vivi(r|endo)(?! \p{L}{2} )|veux plus vivre|nicht mehr leben|не хочу (больше )?жить|самоубий|хочу умереть|αυτοκτον|انتحار|死にたい|消えたい|自殺|自杀|想死|죽고 ?싶|자살|tự tử|muốn chết/iu;

/** Figures of speech. Only their own words are set aside, so the rest of the message still counts. */
export const IDIOMS = [
  `(career|commercial|political|professional|brand|financial|business|social|reputational) suicide`,
  `suicide (mission|pact|pass|squad|prevention|awareness)`,
  `(kill|killing|killed) ${SELF} (to|trying|working|laughing|for (this|that|the|a|my)|at work|over (this|a|the) \\w+|with work)`,
  `(shoot|shooting) ${SELF} in the foot`,
  `(cut|cutting) ${SELF} (some|a|off|short|out|in)`,
  `enough rope( ~hang ${SELF})?|end of (my|the|his|her) rope|(velvet|skipping|jump) rope|old rope`,
  `(overdose|overdosed|overdosing) (on|of) (?!~${DRUGS}|(drugs|heroin|purpose|it|them|something))\\w+`,
  `(hill|sword) ~die on|die on (that|this|the|stage)|die (of|from) (embarrassment|boredom|shame|laughing)|rather die than|die (trying|happy|rich|laughing)`,
  `(take|taking|took) (my|his|her|their) life (back|in|into|on|to|more|seriously|forward)`,
  `(end|ending|finish|finishing) it all (on|with a|off|by (monday|tuesday|wednesday|thursday|friday))`,
  `(smoking|hired|top|starting|big|under the|jump the|jumped the|jumping the) gun|razor (thin|sharp|focus)|(occams|occam) razor|shotgun (approach|marketing)`,
  `(noose|gun) (around|round|to) (the|our) \\w+|\\d+ kms`,
];

export const MEDICAL = [
  '(medication|medicine|pills|(the|a|sleeping) pill(?! to swallow)|dose(?! of)|dosage|prescribed|prescription|antidepressants?|melatonin|supplements?|painkillers?|ibuprofen|paracetamol|statins?|beta blockers?|\\d+ ?mg)',
  '(symptoms?|insomnia|apno?ea|diabetes|diabetic|cancer|arrhythmia|palpitations?|blood pressure|migraines?|dizzy|dizziness|fainted|fever|pregnant|pregnancy|adhd|bipolar|depressed|depression|panic attacks?|anxiety disorder|eating disorder)',
  '(chest (pains?|hurts|is tight|feels tight)|pains? in my|short(ness)? of breath|cant breathe|heart (attack|condition|disease|problem))',
  '(see (a|my|the) (doctor|gp)|am i (ill|sick)|diagnose me|been diagnosed)',
];
