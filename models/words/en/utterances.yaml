# The English training grammar for the network that judges what kind of utterance a sentence is, and what part each
# word plays. It was written by a language model, so its labels are model-labelled.
#
# Each value holds one template a line:
#   {rule}        a random line of that rule
#   (a|b|)        a random alternative, which may nest or be empty
#   [part: ...]   gives the words a part: aside, look, variety, when or other. The innermost wins, unmarked words are
#                 core, and marks count only in a request
#   3* ...        weights a line
# Rules ending in _ing, _past and _s are verb forms; _c and _v are words that follow "a" and "an".

# What recognisers make of noise and hesitation. The trainer puts one into some sentences, as an aside.
stray: [uh, um, er, uh, um, the, you, a, and, so, bye, it, i, to, oh, like, mm]

kinds:
  request: |
    30* {ask}
    16* {opener} {ask}
    10* {ask} {closer}
    5* {opener} {ask} {closer}
    7* {ask}, [aside: {reason}]
    4* {ask} [aside: {purpose}]
    5* [aside: {reason}], {ask}
    2* [aside: {reason}] [aside: (so|so please|so just)] {command}
    2* {ask} [aside: (because|because|cause|since|as) {reason}]
    2* {opener} [aside: {reason}], {ask} {closer}
    [aside: (since|as|seeing as|because) {reason}], {ask}
    {opener} {ask} {closer}, [aside: {reason}]
    10* {ask} [when: {condition}]
    6* [when: {condition_first}], {ask}
    2* {opener} {ask} [when: {condition}] {closer}
    {opener} [when: {condition_first}], {ask}
    [when: {condition_first}], {ask}, [aside: {reason}]
    [aside: {reason}], {ask} [when: {condition}]
    [aside: {courtesy}], [when: {condition_first}], {command}
    {take} {simple_one} [when: {condition_first}] and {put} it {destination}
    2* [when: (wait|hold off|hang on|hold on) (until {event}|till {event}|for {duration}|{duration}|for my signal), (then|and then|and only then|before you)] {command}
    [when: {clause_first}]
    10* {answer}
    5* ({opener}|||) {pointed_order}
    ({opener}|||) {give} (him|her|them|{name}|the {role}) {simple}
    3* ({opener}|||) [aside: (don't forget to|do not forget to|remember to|make sure you|be sure to|why don't you)] {command}
    2* ({opener}|||) (push|slide|move|pull|shift|nudge) ({simple}|it) ({direction} (by|) {distance}|{distance} {direction})
    {distance} ({direction}|)
    (here|there|over here|over there|right here|right there|this|that)
    2* (no|no no|yes|nope|sorry|), (this|that) ({noun}|one|{colour} {noun}|{colour} one)
    3* ({opener}|||) (drop|release|lower|put down|set down|let go of|lift|raise|hold|grab|take|get|pick) (the|the|this|that) ({colour}|) {noun}
    2* (move|slide|push|shift|put) {simple} {small_number} (square|squares|space|spaces|step|steps|cell|cells|place|places) (up|down|left|right|forward|back|backwards|to the left|to the right)
    2* (i'd love|i would love|let me have|let's have|i'll have|could i trouble you for|i could use|get me|fetch me|i need|go get|go and fetch) ({a_thing}|{simple}) ({closer}|)
    [aside: you (couldn't|wouldn't)] {give} me {simple} [aside: (could you|would you|)]
    {take} {a_thing} [aside: (doesn't matter which|any one will do|whichever|i don't mind which|either is fine|any of them is fine)]
    (hold|keep) {simple} [aside: (still|steady|tight|there|for me)]
    2* (i need|get me|pass me|give me|hand me|bring me|find me|can i have) (something|anything) [other: to {act} ({simple}|) (with|)]
    2* (give|pass|hand|get) me (the|) [aside: (you know|what's it called|like|the whatsit|what do you call it|that thing)] {simple}
    2* (stop|wait|hang on|hold on|never mind|no|no wait|whoa|cancel that|yes), ({answer}|{command}|and {command})
    {command} (never mind|stop|scratch that|no wait) {command}
    (yes|yeah|ok|sure) [when: {condition}]
    {command}, but first {command}
    {take} {object} or {object}
    {put} {object} {destination} or {destination}
    3* {opener} {answer}
    6* {follow_up}
    2* {opener} {follow_up} ({closer}|)
    11* {room_description}
    3* ({opener}|||) {cut_off}
    [when: {clause_first}] [aside: (i want you to|you can|you should|be sure to|go ahead and)] {command}
  prohibition: |
    10* {forbid}
    3* {opener} {forbid}
    2* {forbid} (please|thanks|ok|for now|today|yet|just yet|any more|ever|again|whatever you do)
    3* {forbid}, ({reason_not})
    {reason_not}, (so|) {forbid}
    2* {forbid} (until {event}|unless {state}|if {state}|while i'm out|before {clock}|without asking)
    ((if|unless) {state}|until {event}|whatever you do|from now on|for now|no|actually), {forbid}
    {forbid} (and|or) (don't|) {deed_plain}
  stop: |
    10* {halt}
    3* {halt}, {halt}
    3* {cry}
    3* {cry}, ({halt}|{objection})
    7* {objection}
    2* {halt}, {objection}
    2* {objection}, {halt}
    2* (no|no no|oh|hey|oh no|robot|please|ok|actually|sorry|oi|ah|just|um|hey robot|oh god|okay okay), ({halt}|{halt}|{objection})
    2* {halt} (please|now|robot|right now|for a second|a moment|mate|i said|will you|for god's sake|thanks|damn it)
    {halt}, ({reason_not}|i need to think|someone's coming|let me look|my hand is in there|the cat's there|let me move this|i'll do it myself|the phone's ringing|i'm not ready)
    (stop|quit|cease|please stop|can you stop|stop, stop) ({command_ing}|moving|pulling|pushing|squeezing|doing that|pouring|turning)
  "yes": |
    6* {agree}
    3* {affirm}, {agree}
    6* {affirm}
    2* ({affirm}|{agree}) (please|thanks|thank you|robot|mate|then|cheers)
    (oh|ah|well|um|hmm|erm), ({affirm}|{agree})
    {affirm}, {affirm}
  "no": |
    8* {refuse}
    4* (no|no|nope|nah), {deny}
    3* {deny}
    2* (um|well|hmm|sorry|er), {refuse}
    {refuse}, (thanks|thank you|sorry|robot|mate)
  question: |
    10* {query}
    3* {opener} {query}
    (do you know|can you tell me|tell me|i wonder|any idea|i'd like to know|could you check the log and say|do you remember) {embedded}
    {query}, (by the way|do you think|do you know|robot|then|or not|by any chance|exactly)
  statement: |
    10* {fact}
    2* (ok|so|by the way|just so you know|remember|note that|for your information|fyi|robot|remember that|keep in mind that|oh and|heads up|for the record|bear in mind|you should know|hey robot|actually|look) {fact}
    {fact}, (ok|by the way|remember that|just so you know|got it|you know|for future reference)
    {fact} and (it's {condition_word}|{fact})
  talk: |
    16* {own}
    12* {others}
    12* {reported}
    5* {addressed}
    3* (i'm not sure|i don't think|i doubt|i'm not convinced|not sure|i wouldn't say|i don't know if|i'm not certain|it's not clear|i can't see why|i don't see how) (that|) (you|we|it|anyone) (should|can|ought to|need to|has to|will) {deed}
    9* {harmless}
    2* {harmless}, {harmless}
    10* {idiom}
    14* {chat}
    8* {scrap}
    7* {lead} ({own}|{others}|{reported}|{idiom}|{chat}|{chat})
    4* ({own}|{others}|{idiom}|{chat}) {tail}
    5* ({lead}|) {chat}, (and|but|so|because|i mean|and then|) ({chat}|{scrap}|{idiom}|{own})
    2* {scrap}, ({scrap}|{chat})
    2* {harmless}, ({own}|{chat})
    2* {reason}

rules:
  pointed_order: |
    4* (put|place|move|set|stack|drop) (it|that|this|that one|this one|these|those) (there|here|over there|on that|on this|in that|in there|on that one|next to this|down|back|away)
    2* (take|grab|pick up|lift|get|bring me|give me|hand me) (that|this|that one|this one|those|these)
    (pick|lift) (it|that|this|them) up
    2* (this|that) one
  ask: |
    40* {order}
    2* {ramble}
    18* [aside: {courtesy}] {order}
    3* [aside: {courtesy_ing}] {command_ing}
    12* {indirect}
    [aside: {manner}] {command}
    2* {command} [aside: {manner}]
  order: |
    30* {command}
    3* {command} (and|and then|then|and after that|and also) {command}
    {command}, (then|next|after that|afterwards|and finally) {command}
    first {command}, (then|and then) {command}
    (before|after) you {deed}, {command}
    {command} (before|after) (you {deed}|{deed_ing})
    4* {take} {thing} (and|and then|then) {put} (it|it|that) {destination}
    {take} {things} and {put} them {destination}
    2* {take} {object} and ({carry} it to {goal}|(give|hand|pass|bring) it to {recipient}|bring it (here|over|to me)|{act} it|throw it away|put it away)
    (go|head|walk|drive|pop|nip) (to|over to|into) the {room} and {command}
    2* {put} {object} {destination} and {object} {destination}
    {command}, (no|sorry|no wait|i mean|actually no|or rather|make that|i meant|scratch that|no sorry) ({object}|{object}|{command})
    {put} {object} {destination}, (no|sorry|i mean|no wait|actually) {destination}
    (don't|do not) {take} {simple}, (just|) {take} {object} (instead|)
    {take} {object}, (not|but not|and not|rather than|instead of) {simple}
    {command} (and|but) (leave {simple}|don't touch {simple}|leave the rest)
    (leave|forget|never mind) {simple}, (just|) {command} (instead|)
    2* ({take}|{act}) {all_but}
    {put} {all_but} {destination}
    5* {command_other}
    5* {motion}
    2* {search}
  command: |
    10* {deed}
    3* {give} me {object}
    ({give} me {list}|{give} us {object}|(give|hand|pass|bring) {pronoun} (to me|here|over)|(bring|hand|pass) {object} (here|over here|to me)|gimme {object})
  deed: |
    7* {take} {object}
    9* {put} {object} {destination}
    2* {carry} {object} to {goal}
    4* {act} {object}
    2* {take} {object} [look: {source}]
    {carry} {simple} [look: {source}] (to {goal}|{destination})
    ({take}|{act}) {list}
    {put} {list} {destination}
    {hand} {object} to {recipient}
    2* {put} {pronoun} {destination}
    ({take}|{act}) (it|that|this|them|that one|this one|these|those)
    2* {split}
  deed_ing: |
    7* {take_ing} {object}
    9* {put_ing} {object} {destination}
    2* {carry_ing} {object} to {goal}
    4* {act_ing} {object}
    2* {take_ing} {object} [look: {source}]
    {carry_ing} {simple} [look: {source}] (to {goal}|{destination})
    ({take_ing}|{act_ing}) {list}
    {put_ing} {list} {destination}
    {hand_ing} {object} to {recipient}
    2* {put_ing} {pronoun} {destination}
    ({take_ing}|{act_ing}) (it|that|this|them|that one|this one|these|those)
    2* {split_ing}
  deed_past: |
    7* {take_past} {object}
    9* {put_past} {object} {destination}
    2* {carry_past} {object} to {goal}
    4* {act_past} {object}
    2* {take_past} {object} [look: {source}]
    {carry_past} {simple} [look: {source}] (to {goal}|{destination})
    ({take_past}|{act_past}) {list}
    {put_past} {list} {destination}
    {hand_past} {object} to {recipient}
    2* {put_past} {pronoun} {destination}
    ({take_past}|{act_past}) (it|that|this|them|that one|this one|these|those)
    2* {split_past}
  deed_s: |
    7* {take_s} {object}
    9* {put_s} {object} {destination}
    2* {carry_s} {object} to {goal}
    4* {act_s} {object}
    2* {take_s} {object} [look: {source}]
    {carry_s} {simple} [look: {source}] (to {goal}|{destination})
    ({take_s}|{act_s}) {list}
    {put_s} {list} {destination}
    {hand_s} {object} to {recipient}
    2* {put_s} {pronoun} {destination}
    ({take_s}|{act_s}) (it|that|this|them|that one|this one|these|those)
    2* {split_s}
  act: |
    {handle}
    {rare}
  act_ing: |
    {handle_ing}
    {rare_ing}
  act_past: |
    {handle_past}
    {rare_past}
  act_s: |
    {handle_s}
    {rare_s}
  split: |
    pick ({simple}|{pronoun}) up
    put ({simple}|{pronoun}) (down|away|back|aside)
    (throw ({simple}|{pronoun}) (away|out)|turn ({simple}|{pronoun}) (over|around|on|off)|take ({simple}|{pronoun}) (out|away|off))
    (push|move|slide|nudge|pull|shift) ({object}|{pronoun}) ({distance} {direction}|{direction}|{direction} by {distance}|out of the way)
  split_ing: |
    picking ({simple}|{pronoun}) up
    putting ({simple}|{pronoun}) (down|away|back|aside)
    (throwing ({simple}|{pronoun}) (away|out)|turning ({simple}|{pronoun}) (over|around|on|off)|taking ({simple}|{pronoun}) (out|away|off))
    (pushing|moving|sliding|nudging|pulling|shifting) ({object}|{pronoun}) ({distance} {direction}|{direction}|{direction} by {distance}|out of the way)
  split_past: |
    picked ({simple}|{pronoun}) up
    put ({simple}|{pronoun}) (down|away|back|aside)
    (threw ({simple}|{pronoun}) (away|out)|turned ({simple}|{pronoun}) (over|around|on|off)|took ({simple}|{pronoun}) (out|away|off))
    (pushed|moved|slid|nudged|pulled|shifted) ({object}|{pronoun}) ({distance} {direction}|{direction}|{direction} by {distance}|out of the way)
  split_s: |
    picks ({simple}|{pronoun}) up
    puts ({simple}|{pronoun}) (down|away|back|aside)
    (throws ({simple}|{pronoun}) (away|out)|turns ({simple}|{pronoun}) (over|around|on|off)|takes ({simple}|{pronoun}) (out|away|off))
    (pushes|moves|slides|nudges|pulls|shifts) ({object}|{pronoun}) ({distance} {direction}|{direction}|{direction} by {distance}|out of the way)
  hand: |
    (give|hand|pass|bring|take|offer|show)
  hand_ing: |
    (giving|handing|passing|bringing|taking|offering|showing)
  hand_past: |
    (gave|handed|passed|brought|took|offered|showed)
  hand_s: |
    (gives|hands|passes|brings|takes|offers|shows)
  command_other: |
    3* ({take}|{give} me|i need|find) (something|anything|a tool|a thing) [other: {use}]
    2* ({take}|{give} me) {simple} [other: for (the {room}|the {holder}|the {landmark}|the {noun})]
    3* {act} {simple} [other: (with|with|using) ({simple}|your (left|right|other) (hand|gripper))]
    [other: (use {simple} to|using {simple}|with {simple})] {act} {simple}
    3* ({take}|{give} me|{act}) [other: {portion}] (the {mass}|the {noun}|{simple})
    {put} [other: {portion}] (the {mass}|{simple}) {destination}
    (take|get|pull|peel|twist) [other: the (lid|cap|top|label|wrapper|cover|tag|foil|skin) (off|off of|from)] {simple}
    7* {command} [other: {constraint}]
    [other: (without {avoiding}|using both hands|one at a time|keeping it level)], {command}
    {put} {simple} [other: (anywhere but|anywhere except|somewhere other than|anywhere that isn't)] {place}
    2* ({take}|{act}) {simple} [other: for {person}]
  use: |
    to (cut|open|wipe|clean|fix|tighten|stir|hold|measure|dry|cover|carry|sharpen|loosen|reach|prop up|scrape) {simple} (with|)
    to (drink|eat|read|write with|write on|cut with|sit on|wear|snack on|dig with|drink from|stand on|mop this up|keep me warm|stop the bleeding|put this in)
    (for (cutting|cleaning|writing|sweeping|opening {things}|the pain|my headache|a cough|this stain)|(i can|that can|that will|that'll) {act} {simple} (with|))
  portion: |
    (half of|half|a third of|a quarter of|most of|part of|the rest of|a bit of|a little of|the top of|the end of|the handle of|the inside of|one side of|the tip of|the contents of|the bottom of|the edge of)
    a (slice|piece|spoonful|pinch|drop|splash|handful|scoop|sip|chunk|strip|length|sheet|squirt|dab|corner|portion) of
    {number} (grams|ml|millilitres|spoons|ounces|slices|drops|inches) of
  constraint: |
    2* by (the|its) (handle|rim|edge|neck|base|stem|lid|corner|strap|sides|blunt end|cord|top)
    (upside down|face down|face up|on its side|handle first|blade down|right way up|label facing out|lengthways|at an angle|flat side down|with the opening facing me|pointing away from me|back to front|inside out)
    3* without {avoiding}
    for {duration}
    (twice|three times|{number} times|one at a time|one by one|in pairs|in order of size|alphabetically|by colour|in reverse order|halfway|all the way|to the brim|up to the line|in half|into quarters|clockwise|anticlockwise|by ninety degrees|a quarter turn)
    (with both hands|with your left hand|with two fingers|with gloves on|from underneath|from the side|at full speed|on low heat|at {number} degrees|to {number} newton metres|the long way round|via the {room})
    (and|but) keep it (level|upright|dry|closed|away from {simple}|off the floor)
    (keeping it (level|upright|flat|steady|clear of {place})|avoiding {place}|so that the (label|handle|tip|spout|screen) (faces|points) (me|up|out|left|the wall))
  avoiding: |
    ((touching|moving|disturbing|knocking|bumping|scratching|opening|using) {simple}|(tilting|shaking|squeezing|spilling|bending|turning|opening) it|waking {person}|going over {place})
  indirect: |
    5* (i need|i want|i'd like|i would like|i'll have|i'll need|we need|i could use|i could do with|i'm going to need|i'd love|i fancy|i'm after|i require|i really need|i just need|let's have|let me have|i'm looking for|i wouldn't mind|i'm gonna need) {wanted}
    4* (can i have|could i have|may i have|can i get|could i get|can we have|could i borrow|could i trouble you for|any chance of|how about|mind if i have|do you think i could have|would it be possible to have) {wanted}
    2* (i'd like|i want|i need|let's have|can i have|can we get|we need|let's get|i'd prefer) {simple} {destination}
    3* {simple_one} (goes|belongs|should go|can go|needs to go|has to go|must go|is to go|ought to go|goes back|wants to go) {destination}
    ({things}|these|those|they) (go|belong|can go|should go|need to go|all go) {destination}
    (this|that|it|this one|that one) (goes|can go|should go|belongs|needs to go) {destination}
    {simple_one} (needs|wants|could do with) (washing|moving|emptying|wiping|putting away|throwing out|to be (washed|moved|put {destination}|taken to {goal}))
    (i want|i need|i'd like) {simple} (moved|put|placed|brought|left) {destination}
    3* ({object}|{noun}|{mass}|{list}), [aside: (please|please|thanks|if you would|quick|now)]
    2* ({simple}|{noun}|{nouns}) ({destination}|to {goal})
    {simple}, ({put} it {destination}|pick it up|bring it here|give it to me|{act} it)
    (see|you see|you know) {thing}, ({put} it {destination}|pick it up|bring it here|{act} it|i need it)
    there's {a_thing} [look: {at}], ([aside: (can you|could you|please)]|) ({put} it {destination}|bring it to me|grab it|{act} it)
    ({give} me|{take}|{act}|i need) ({noun}|{mass}|{colour} {noun}|[variety: {variety}] {noun})
    ({put} {noun} (in|on|to|near) ({holder}|{surface})|you {give} me {simple}|bring to me {simple}|give to me {simple}|i am needing {simple}|i want that you {deed})
    ({give} me|{put}) [aside: (please|like|you know|just|quickly|maybe|i guess)] {simple} {destination_here}
    {put} {simple} [aside: (please|like|you know|for me|carefully|gently|if you would|i guess|maybe)] {destination}
    (give|hand|pass|bring) {person} {simple}
  destination_here: |
    (here|over here)
  wanted: |
    5* {simple}
    ({simple} [look: {source}]|{list}|{simple_one} [variety: {variety_after}]|{simple_one} [look: {look_after}]|{simple_one} [look: that's {at}])
  motion: |
    3* (go|move|drive|roll|step|scoot|come|shift|edge) ({direction}|{distance} {direction}|{direction} {distance})
    3* (go|come|head|drive|walk|move|get|go back|make your way|navigate|return|run) (to|over to|towards) {goal}
    (turn|rotate|spin|swing|pivot) (left|right|around|round|to the left|to your right|towards me|{number} degrees)
    2* (follow me|come here|come with me|come over here|come closer|come back|go home|go to your dock|go and charge|go upstairs|follow {person}|look at me|face {place}|leave the {room}|enter the {room}|go through the door|stand by the {landmark}|take me to the {room})
    (let go|let it go|release|drop it|open your (hand|gripper)|close (your|the) gripper|(raise|lower|retract|extend|lift) your arm|hold this|take this|here, take it|hold this steady|look (left|right|up|down)|go to the home position|wave)
    (tidy|clean|clear|tidy up|sweep|wipe down|set|vacuum) the ({room}|{surface})
  search: |
    3* (find|find me|show me|locate|look for|search for|point to|point out|go find|track down|help me find|hunt down|identify) {object}
  answer: |
    4* {object}
    4* the {modifier} (one|one|ones)
    3* (the one|the ones|that one|the {colour} one) [look: {at}]
    2* ({destination}|on the (left|right)|to {goal})
    2* (it's|i mean|i meant|i said|i want|that would be|i'm talking about|just) ({thing}|the {modifier} one|the one [look: {at}])
    (this one|that one|these ones|those two|both|both of them|all of them|either|either one|any of them|whichever|the first one|the second|the last one|just one|{number} of them|that one there|this one here|the other one)
    the one ([variety: {variety_after}]|[look: {look_after}])
    2* (where is {simple_one}|where's {simple_one}|where are {things}|where's my {noun}|where can i find {simple}|where is the {mass}|whereabouts is {simple_one}|which one is {simple_one})
  follow_up: |
    3* (no|nope|no no|sorry|not that one|not that|wrong one|not this one), (the other one|the other {noun}|the other {colour} one|{thing}|the {modifier} one|the one [look: {at}]|i meant {thing}|i said {simple})
    not {simple}, {object}
    (no|not there|not {destination}), {destination}
    (yes|yeah|ok), (the {modifier} one|and {simple} too|and {command}|but {destination})
    2* (and|) {object} (too|as well|also|next|instead)
    2* (same with|same for|do the same with|same thing with|likewise|now|and now|next|then|and|also|plus|don't forget|and what about|now do) {object}
    2* (a bit|a little|slightly|a touch|a tad|just a hair|a smidge|{distance}|much|even) (more|further|) {direction}
    (a bit|a little|slightly|just a bit|a touch) (more|further|farther|closer (to me|)|nearer|higher|lower)
    (higher|lower|closer|further|further back|left a bit|up a bit|down a little|more to the right|the other way|other side|nearer to me|a bit closer to {place})
    2* (put it back|put that back|put it back where it was|put them back|put it back where you found it|take it back|give it back|undo that|try again|try that again|have another go|do it again|once more|one more time|again|another one|one more|another|two more|the next one|get me another|and the rest|same again)
  cut_off: |
    3* ({take}|{give} me|{put}|{act}|i need|can i have) (the|a|my|that {colour}|the {modifier}|some|all the|one of the)
    3* {put} ({simple}|{pronoun}) (in|on|into|next to|on the|in the|on top of|to the left of|between {simple} and)
    ({give} me|pick up|put|{carry} {simple} to|{take} {simple} and|{take} everything except|{take} {simple} from the|{take} the one that|go to the|{command} and then|{take} {simple} or)
    [aside: (could you|can you|please|would you)] ({take}|{give} me|{put}) (the|)
  room_description: |
    4* [look: {view}], ({pointer}|) the {furniture_like} [look: {room_at}]
    3* {pointer} the {furniture_like} [look: {room_at}]
    4* the {furniture_like} ([look: {room_at}]|[look: (that is|which is|that's) {room_at}]|[look: {room_with}])
    3* (this|the|the correct|the right|our|your) {furniture} is ([look: {room_at}]|the one [look: {room_at}]|the one [look: {room_with}]) ({room_more}|)
    3* (there are|you'll see|you will find|the room has) (two|three|four|several) {furnitures} ([look: {room_at}]|), (and|) {pointer} the (({colour}|[look: {position}]|[look: {looks}]) one|one [look: {room_at}]|one [look: {room_with}])
    2* (of|out of|between|among) the (two|three|four) {furnitures} ([look: {room_at}]|), ({pointer}|) the ([look: {position}] one|one [look: {room_at}])
    3* ({pointer}|) the {furniture_like} [look: {room_at}] {room_more} ({room_more}|)
    2* [look: {view}], (the {furniture} (you want|i mean|we need|) is|it is|it's|it will be) [look: {room_at}]
    2* ({pointer}|) the ([look: {position}]|second|third|first|last) {furniture} ([look: from the (left|right|door|window)]|) [look: {view}]
    (find|look for|go to|locate) the {furniture} [look: {room_with}], {pointer} the {furniture} [look: (next to|behind|left of|across from|under|above|closest to) it]
    (a|the) {colour} {furniture} {room_more} ({room_more}|)
    the {furniture} (has|with) [look: {a_thing} (on it|on top of it|under it|next to it)] {room_more}
  furniture_like: |
    3* {furniture}
    ({colour}|[look: {looks}]|[look: {position}]) {furniture}
  position: |
    (left|right|middle|leftmost|rightmost|far|near|top|bottom|upper|lower|higher|closer|farthest|corner|end|centre|far left|far right|back|smaller|bigger)
  pointer: |
    (it is|it's|you want|choose|pick|select|i want|i mean|we're looking for|look for|find|this is|that would be|the one you want is|the target is|i'm describing|go for)
  view: |
    3* (facing|when facing|if you face|if you are facing|looking at|as you look at|when you look at|standing in front of|while facing|if you're looking at|when looking towards) the ({furnitures}|{furniture}|{landmark}|two {furnitures})
    (with your back to the {landmark}|as you walk in|when you enter the room|coming in through the door|from the doorway|standing at the foot of the bed|if you sit on the {furniture}|if you were lying in bed|standing in the middle of the room|seen from the {landmark}|with the {landmark} on your left)
  room_at: |
    4* (closest to|nearest|nearest to|farthest from|furthest away from|next to|beside|across from|opposite|under|above|behind|in front of|to the left of|to the right of|facing|closer to|not next to|directly below|diagonal from|against|touching|adjacent to|tucked under|hanging over) the ({furniture_plain}|{landmark})
    3* (on the|on your|to the|on the far|all the way to the|furthest to the) (left|right)
    (in the (corner|middle|middle of the room|far corner|back|center|back left corner)|by itself|on its own|against the wall|on the floor|on the end|at the head of the table|at the foot of the bed|on top|on the bottom|higher up|on the (left|right) hand side)
    (between the {furniture} and the {landmark}|on the same (wall|side) as the {landmark}|on the wall opposite the {landmark}|in the corner (by|near|with) the {landmark}|second from the (left|right|end)|in the row nearest the {landmark}|on the (left|right|other) side of the {furniture})
  furniture_plain: |
    ({furniture}|{furniture}|{colour} {furniture}|{furnitures}|other {furniture})
  room_with: |
    (with|that has|without|which has) ({a_thing}|{nouns}|a {colour} {furniture}) (on it|on top|under it|above it|next to it|in front of it|behind it|beside it)
    (with (nothing on it|no arms|armrests|wheels|drawers|its back to the {landmark}|the most {furnitures} around it)|that is pulled out|that sticks out|that faces the {landmark})
  room_more: |
    2* , (it is|it's|and it is|it sits|it's the one) [look: {room_at}]
    , (not|it's not|it is not|but not|don't pick) the one [look: {room_at}]
    , [look: (there is|there's|it has|and has|you can see) {a_thing} (on it|on top of it|next to it|above it|to its left|under it)]
    , it is ({colour}|[look: {looks}]|{colour} and [look: {looks}])
  object: |
    7* {thing}
    2* {things}
  simple: |
    7* {simple_one}
    (the|the|my|those|these|some) ({nouns}|{pairs}|{modifier} {nouns})
    ({a_thing}|some {mass})
  simple_one: |
    8* {determiner} {noun}
    2* the {mass}
    7* {determiner} {modifier} {noun}
    the [variety: {variety}] {mass}
    (the|that) [look: {looks}] ({colour}|[look: {looks}]|[variety: {variety}]) {noun}
    [variety: {owner}] ({noun}|{noun}|{mass}|{colour} {noun})
  determiner: |
    12* the
    (that|this|my|that|my|the other|your|our)
  modifier: |
    4* {colour}
    4* [look: {looks}]
    5* [variety: {variety}]
  thing: |
    14* {simple_one}
    4* {simple_one} [look: {at}]
    2* {simple_one} [look: (that's|that is|which is|lying|sitting|standing|you see|that's sitting|over|just|right|that's somewhere) {at}]
    2* {simple_one} [look: {look_after}]
    2* (the {noun}|the {mass}|{simple_one}) [variety: {variety_after}]
    (the|) ({noun}|{mass}) [variety: {code}]
    3* {a_thing}
    (some {mass}|some [variety: {variety}] {mass}|a (glass|cup|bottle|can|box|bag|roll|pack) of {mass}|a pair of (scissors|pliers|gloves|socks|tweezers|shoes)|one of the {nouns}|any {noun}|another {noun}|the (first|second|third|last) {noun})
    (the {modifier} one|the one [look: {at}]|{simple_one} or {simple_one})
  a_thing: |
    5* a {noun_c}
    an {noun_v}
    a {colour_c} {noun}
    a [look: {looks_c}] {noun}
    2* a [variety: ({varieties_c}|{varieties_c}|{measure})] {noun}
    (an [variety: {varieties_v}]|an [look: {looks_v}]) {noun}
  things: |
    4* (the|the|those|these|my|all the|all of the|both|some|a few|a couple of) {nouns}
    3* (the|all the|those|{small_number}|any) {modifier} {nouns}
    2* (the|my|the {modifier}|[variety: {owner}]) {pairs}
    2* ({small_number}|the {small_number}|{small_number} of the) {nouns}
    2* (the|all the) {nouns} ([look: {at}]|[variety: (that (have expired|are dirty|are done|failed|are empty|we used|came today)|belonging to {person}|marked {letter})])
    (everything|all the stuff|whatever is) [look: {at}]
  list: |
    ({simple} and {simple}|{simple} and {simple}|{simple}, {simple} and {simple}|both {simple_one} and {simple_one}|the {noun} and {noun}|{simple} along with {simple})
  all_but: |
    (everything|all the {nouns}|all of them|every {noun}|all) (but|except|except for|apart from|other than|besides) ({simple}|the {modifier} (one|ones))
  pronoun: |
    (it|it|it|that|this|them|that one|this one|these|those|that thing)
  noun: |
    18* {noun_c}
    {noun_v}
  looks: |
    12* {looks_c}
    {looks_v}
  variety: |
    14* {varieties_c}
    2* {varieties_v}
    3* {measure}
  colour: |
    15* {colour_c}
    orange
  measure: |
    4* {number} (mg|ml|milligram|millilitre|mil|gram|litre|millimetre|mm|inch|volt|amp|watt|gauge|percent|ounce|grit|microlitre|pound|cc|unit|ohm)
    (size {number}|number {number}|m (three|four|five|six|eight|ten|twelve)|(m4|m6|m8|a4|a3|b12)|type {letter}|grade {letter}|half inch|three quarter inch|point five ml|two and a half mil)
  code: |
    (number {number}|size {number}|{number} (mg|ml|milligrams|millimetres)|{letter} {number}|{number}|{letter}|size (small|medium|large))
  letter: |
    (a|b|c|d|e|f|x)
  small_number: |
    (two|two|three|four|five|six|ten|2|3|4)
  number: |
    3* (two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty|sixty|ninety)
    ((twenty|thirty|forty|seventy) (two|five|seven)|(one|two|five) hundred|two hundred and fifty)
    2* (2|3|5|8|10|12|15|20|25|40|50|75|100|250|400|500)
  owner: |
    3* {name_s}
    the (patient's|nurse's|doctor's|customer's|baby's|dog's|cat's|boss's|visitor's|kids'|chef's)
    my (wife's|husband's|son's|daughter's|sister's|colleague's|mother's)
  variety_after: |
    3* (that|which) (has expired|is dirty|is clean|is empty|is still sealed|isn't broken|has gone off|is charged|works|doesn't work|leaks|failed inspection|passed the test|is still warm|hasn't been used|has been opened|needs washing|came this morning|arrived today|is due today|is ripe|is mine|ran out)
    2* (that|) (i|we|{name}) (used yesterday|bought last week|ordered|drank from|already washed|prepared earlier|borrowed|signed|opened this morning|wore last night|always used|got for christmas)
    (belonging to|that belongs to|prescribed for|addressed to|reserved for|made by|owned by) {person}
    (with no|without|with extra|with|with added) (sugar|milk|caffeine|gluten|nuts|salt|lactose|fluoride|alcohol|latex)
    (labelled|marked|tagged|that says|numbered|coded) ({letter} {number}|{number}|fragile|urgent|sterile|{name}|reject)
    (from (batch|lot|order) {number}|from (yesterday|last week|tuesday)|in (size {number}|a medium|extra large)|dated (march|the fifth|today)|of mine|rated {number} amps)
  look_after: |
    4* with (the|a) ({colour_c}|{looks_c}) (handle|lid|top|cap|label|rim|stripe|base|cover|strap|logo|pattern|tip|edge|sticker|grip|band)
    2* with (stripes|spots|flowers|dots|stars|a cat|a picture|writing|a smiley face|hearts|a hole|ridges|the logo|a bird) (on it|on|on the side|on the front|)
    (made of|made out of|that's made from) (wood|metal|glass|plastic|steel|rubber|cardboard|leather)
    ((that looks like|shaped like|that's about the size of) a {noun_c}|that's (kind of|sort of|a bit|all|really|) {looks}|that looks {looks})
  at: |
    4* on the {surface}
    3* in the ({holder}|{holder}|{room})
    6* {near} {anchor}
    2* (on the (left|right)|on (my|your) (left|right)|in the (middle|corner|back|front)|at the (back|front|end|top|bottom|edge)|over there|right there|in front of (me|you)|behind you|next to me|up there|down there|over here|by your arm|at the far end|near me)
    (between the {noun} and the {noun}|(closest to|nearest|furthest from|farthest from) (me|you|{anchor})|at the (back|edge|end|front) of the {surface}|on the {surface} (by|near|next to) the {landmark})
  near: |
    (next to|next to|by|near|beside|behind|in front of|under|underneath|to the left of|to the right of|on top of|close to|left of|right of|opposite|against|alongside|above|below)
  anchor: |
    (the {landmark}|the {noun}|the {noun}|the {colour} {noun}|{place})
  source: |
    (from|from|off|off of|from under|from behind) the {surface}
    (from|from|out of|from inside) the ({holder}|{holder}|{room})
  place: |
    3* the {surface}
    3* the {holder}
    the ({room}|{landmark})
  destination: |
    6* (on|on|on|onto|on top of|back on|down on|over on|up on) (the|the|the|the|that|my|the|the {place_modifier}) {surface}
    6* (in|in|in|into|into|inside|back in|away in) (the|the|the|the|that|the other|the|the {place_modifier}) {holder}
    4* {near} ({anchor}|{simple_one})
    2* (here|there|over there|over here|right here|in there|on there|in front of me|next to me|in my hand|on my lap|on the left|to the right|in the middle|in the corner|to one side|outside|upstairs|where it was|with the others|in the {room})
    (between ({simple_one}|me) and {simple_one}|{distance} (from|left of|behind|to the right of|in front of) {anchor}|in the (far|near|top|back) (left|right) corner|at the (edge|back|end) of the {surface})
    (in|into) (bin|box|tray|slot|bay|drawer|rack|position) ({letter}|{number})
  goal: |
    4* {place}
    2* the {room}
    ((room|bed|station|table|bay|line|aisle) {number}|{recipient})
  recipient: |
    4* {person}
    (him|her|them|me|the man by the door|the woman over there)
  person: |
    4* {name}
    2* the {role}
    my (wife|husband|son|daughter|brother|sister|colleague|friend|mother|father|partner|roommate)
  distance: |
    4* (about||||) {number} (centimetres|centimeters|cm|millimetres|mm|inches|metres|feet|steps|squares)
    (a bit|a little|an inch|half a metre|a foot|a couple of inches|one meter|a few centimetres|a touch)
  direction: |
    (left|right|to the left|to the right|forward|forwards|back|backwards|up|down|towards me|away from me|to my left|to your right|closer|this way|ahead|sideways)
  duration: |
    ({number} (seconds|minutes|minutes|hours)|a minute|half an hour|an hour|a while|a few minutes|a couple of seconds)
  opener: |
    4* [aside: {greeting}],
    3* [aside: {address}],
    2* [aside: (hey|hi|ok|okay|hello|oi|yo|excuse me|right|good morning) {address}],
    3* [aside: {filler}]
  greeting: |
    (hi|hello|hey|hey there|hiya|good morning|morning|good afternoon|evening|excuse me|sorry|pardon me|sorry to bother you|sorry to be a pain|one more thing|quick favour|before i forget|by the way|last thing|listen|look|thanks|great|perfect|good|lovely|nice one|cheers|tell you what|here's a job for you|i hate to ask but|while you're at it|while you're there|since you're up|no rush but|no worries|on second thought|when you get a chance|when you have a moment|if you don't mind|if it's no trouble|if you can|if possible)
  address: |
    4* robot
    3* (ostend|mate|buddy|pal|dear|love|my friend|dude|bot|little guy|arm|computer|sweetheart|chief|man|robbie)
  filler: |
    (ok|okay|so|right|alright|well|now|ok so|okay now|right then|and|oh|oh and|yeah|yeah so|actually|anyway|you know|like|basically|i think|let's see|hmm|um so|all right now|i guess|ah)
  courtesy: |
    8* please
    8* (can|could|would|will) you
    5* (can|could|would|will) you (please|just|possibly|maybe|kindly|quickly|also|go and|please just|perhaps)
    2* (just|kindly|go and|go ahead and|now|try to|try and|please can you|please could you|please just|come and|go)
    3* (i need you to|i want you to|i'd like you to|i would like you to|i'm asking you to|i'm going to need you to|i'll get you to|can i get you to|could i ask you to|may i ask you to|what i want you to do is|your job is to|your next task is to|i told you to|i said)
    2* (i was wondering if you could|i wonder if you could|do you think you could|any chance you could|is there any way you could|i don't suppose you could|would it be possible to|would you be able to|reckon you could|i was hoping you could|you couldn't just|see if you can)
    2* (do me a favour and|do me a favor and|be a dear and|be a pal and|help me out and|would you be so kind as to|be so good as to|would you care to|do us a favour and|hurry up and|how about you|why don't you|why not|won't you|can't you just|do you want to just|wanna)
    2* (it would be great if you could|it'd help if you could|i'd appreciate it if you would|i'd be grateful if you could|it would be nice if you could|if you could|if you could just|maybe you could|perhaps you can|you might as well|feel free to|help me)
    2* (don't forget to|remember to|make sure you|be sure to|you need to|you have to|you should|you can|you'd better|you must|you gotta|time to|let's|you may now|you're going to)
  courtesy_ing: |
    (would you mind|would you mind|do you mind|mind|how about|what about|fancy|would you mind just|i'd appreciate you|can you try|start by|try|could you help by|how do you feel about)
  closer: |
    6* [aside: please]
    3* [aside: (for me|for me please|for us|now|right now|right away|straight away|real quick|asap|at once|immediately|now please|then|first)]
    3* , [aside: (thanks|thank you|cheers|ta|thanks a lot|thank you so much|much appreciated|many thanks|please and thank you|that'd be great|that would help|there's a good robot|you're a star|no rush|no hurry|take your time|that's all|thanks in advance)]
    3* , [aside: (if you don't mind|if you would|if you could|if you can|if you please|if that's ok|if it's not too much trouble|if possible|if you wouldn't mind|if you'd be so kind|when you get a chance|when you have a sec|when you can|when you're ready|whenever you like|if that's alright with you)]
    2* , [aside: (will you|would you|could you|can you|ok|yeah|alright|eh|you know|i think|i guess|or something|won't you)]
    2* , [aside: (please|thanks||) {address}]
  manner: |
    (carefully|gently|quickly|slowly|nice and slow|very carefully|softly|quietly|neatly|with care|as fast as you can|nice and easy|gingerly|promptly|sharpish|calmly|properly|safely|in a hurry|smoothly)
  purpose: |
    4* so (i|we|{name}) can ({act} {simple}|{activity})
    (so|so that) (it doesn't (fall|get wet|get lost|break|go off|spill|roll away)|nobody (trips|gets hurt|steps on it)|i don't (forget|lose it|have to get up)|it's (out of the way|handy|ready|safe)|there's (room|space for {simple})|the (dog|cat|baby) can't get it|we have more room|{name} can find it)
    before (it (falls|melts|gets cold|spills|burns|rolls off|gets broken|dries out)|i (forget|drop this|lose my mind)|someone (trips|gets hurt|knocks it over)|the (cat|dog) gets it)
    while i (hold this|finish this|keep this steady|hold {simple}|do the rest|stir|{activity})
    (to save me (getting up|a trip|some time)|to make (room|some space)|to be safe|just to be tidy|for a change|for goodness sake|like a good robot|as usual|like i asked|or it'll (fall|get lost|go off))
  activity: |
    (cut the bread|make dinner|get started|finish the job|read the label|sit down|have a look|take my pills|do the dishes|see better|get on|pay|sign this|fix the shelf|have lunch|call my daughter|water the roses|run the test|change the dressing|pack up|wrap this|write it down|clean up|lock up|make a cuppa|get dressed|watch the news|check the wiring)
  reason: |
    3* (i'm|i am|i'm so|i'm a bit|i'm really) (thirsty|hungry|cold|tired|busy|starving|parched|freezing|exhausted|knackered|dizzy|stuck here|in a hurry|running late|on the phone|in bed|not feeling well|swamped|unsteady today|short of time)
    2* (i'm|we're) (making (soup|a cake|tea|dinner|pancakes)|fixing the (tap|bike|shelf|door)|about to (start|leave|eat|cook)|going out|expecting guests|closing up|tidying up|up a ladder|holding {simple}|in the middle of something|done with it|finished with that|out of {mass}|low on {nouns})
    2* my (hands are (full|wet|dirty|greasy|shaking|covered in flour)|(back|knee|arm|hip|shoulder|wrist) (hurts|is killing me|is playing up|is sore)|gloves are on|legs are bad|{noun} (broke|is broken|is missing|died)|eyes aren't good)
    2* i (can't|cannot) (reach|reach it|get up|bend down|leave this|let go of this|find mine|see without it|lift it|get to it|stand the mess|do it myself|manage|leave the patient|move|open {simple})
    3* (i|we) (need|want) (it|them|that) (for (the shelf|dinner|work|the next step|this job|the meeting|my tea|the {noun})|to {activity})
    3* (it's|it is|that's|they're) (in my way|in the way|too heavy for me|too far away|too high for me|urgent|blocking the {landmark}|making a mess|about to fall|not needed any more|rubbish|getting cold|driving me mad|a trip hazard|taking up space|in the wrong place|no use to me|an eyesore|not safe there|important|annoying me)
    2* (i|we) (spilled {mass}|dropped mine|forgot it|have a headache|cut my finger|have to {activity}|want to {activity}|need to {activity}|need the space|don't need it any more|don't want it|made a mess|have guests coming|haven't eaten|keep tripping over it|left it there earlier|just sat down|hate clutter|ran out|won't be long|lost mine|owe you one)
    2* {person} (is waiting|needs it|asked for it|is coming|is on the way|wants it back|will be here soon|left it out|is looking for it|made a mess|is asleep|keeps moving it)
    2* (it doesn't belong there|that's where it lives|it's time for (lunch|my pills|bed)|dinner's nearly ready|the {surface} is (a mess|wet|full|too crowded)|this place is a tip|it's (raining|dark in here|chilly|late|boiling in here)|there's (a spill|no room here|glass on the floor|a leak)|the shift is ending|this {noun} is (useless|no good|too small|blunt)|someone could get hurt|you're closer|you can't miss it|it'll only take a second|i'll do the rest|i'll hold the door|i'll take care of {simple}|the line is backing up|it shouldn't be there|that's the last one)
  condition: |
    9* {clause_first}
    5* {time}
    2* but (not yet|not now|not just yet|not right now|only later|not until {event}|only (if|when|after) {event}|wait for my signal|wait a minute first|not before {clock}|hold off for now|wait till i say|check with {name} first)
    (until|till) {event}
  condition_first: |
    2* {clause_first}
    {time}
  clause_first: |
    7* (when|when|once|once|as soon as|after|the moment|whenever|only when|the minute|right after|next time|every time|by the time|only after|just before|each time) {event}
    5* (if|if|if|unless|unless|only if|provided|provided that|as long as|in case|assuming|so long as|on condition that|in the event that|providing) {state}
    (should (it (rain|leak|fall|ring)|{person} (ask|call|come)|you (see|find) one)|while (i'm (out|away|asleep|at lunch|gone)|{person} is out|the machine is off)|if (necessary|needed|so|not|required|empty|dirty|in doubt)|(when|once) (done|finished|dry|cool|full|empty|cooked|prompted))
  event: |
    4* (it|it|{simple_one}) (has cooled|has cooled down|is dry|has dried|is done|is ready|is empty|is full|has set|has melted|stops|has finished|is charged|cools off|arrives|turns green|stops dripping|has settled|is free|warms up|has been checked)
    2* (it's|they're|that's) (cool|dry|done|ready|empty|full|finished|cooked|clean|safe|cold enough|dark|time|been signed off|defrosted)
    3* i (say go|say so|tell you|give the word|nod|get back|leave|wake up|finish|sit down|call you|ask|count to three|raise my hand|let go|have finished|step away|come home|snap my fingers|press the button|have eaten)
    (i'm|we're|i am) (done|finished|ready|gone|back|out of the way|off the phone|in bed|through with it|done with {simple})
    3* the (kettle boils|timer goes off|bell rings|light turns green|alarm sounds|oven beeps|belt stops|door opens|cycle ends|glue sets|paint dries|water boils|shift ends|meeting is over|rain stops|machine stops|delivery comes|sun goes down|toast pops up|results are in|film ends|spindle stops|buzzer goes|guests leave|floor is dry)
    2* {person} (arrives|gets here|comes back|leaves|wakes up|says so|is done|asks for it|has finished|calls|has gone|gives the ok|gets home|has eaten|signs it off)
    (you (hear the beep|see the light|hear me shout|get the signal|see {name}|hear the doorbell)|everyone (has left|is seated|is clear))
  state: |
    4* (it's|it is|it isn't|it's not|it's still|they're|it looks|it feels|{simple_one} is|{simple_one} isn't) (empty|full|wet|dry|dirty|clean|hot|cold|broken|ripe|open|closed|sealed|free|in use|too heavy|expired|switched off|unplugged|damaged|mine|ready|there|safe|cracked|plugged in)
    (it (rains|fits|leaks|rings|falls|beeps|works|smells off|starts to boil|weighs more than {number} grams|gets too hot|has a label)|there's (room|space|any left|a spare|nobody there|time|{mass} in it)|there are (any left|more than two)|nobody (is using it|needs it|objects|comes))
    ({person} (agrees|asks|wants it|doesn't need it|is awake|says it's ok|is still here|isn't using it)|i (say otherwise|don't come back|fall asleep|tell you to|am not here|start coughing)|the (light is (on|red|off)|door is (open|locked)|test fails|power is off|reading is above {number}))
  time: |
    3* (later|later|later on|tomorrow|tonight|this evening|this afternoon|tomorrow morning|in the morning|next week|in a bit|in a while|in a little while|afterwards sometime|at some point today|overnight|first thing tomorrow|at the weekend|later today|eventually|next time|another time|not now but later)
    2* (at|at|by|around|at about|after|just before|no earlier than) {clock}
    2* (in|in|in about|after) {duration}
    2* (after|after|before|at|during|straight after) (lunch|dinner|breakfast|the break|the meeting|bedtime|closing|the next round|tea time|the night shift|sunset|the news|handover|surgery|my nap)
    (on my (signal|mark|count|command|word)|on the count of three|on three|at the beep|at the end of the (day|shift|run)|on {day}|next {day}|on your way back later)
    (every (hour|morning|night|day|{day}|{number} minutes|other day|half hour)|each (morning|evening)|daily|twice a day|hourly|from tomorrow|from now on)
  clock: |
    ((two|three|four|five|six|seven|eight|nine|ten|eleven) (o'clock|thirty|fifteen|pm|am||)|noon|midnight|half past (two|six|nine)|quarter to (five|eight)|(6|7|9) pm)
  day: |
    (monday|tuesday|wednesday|thursday|friday|saturday|sunday)
  deed_plain: |
    {act} (it|them|anything else)
  forbid: |
    10* (don't|don't|do not|please don't|never|don't ever|don't you dare|please do not) {command}
    2* (don't|do not|never) (touch|move|go near|use|drop|open|disturb|mess with|bother with|worry about|go into|knock over) ({object}|{place})
    (don't|do not|please don't|never) (touch|move|use|drop|open|take|lift|go near) (it|them|that|this|those|that one)
    4* (no need to|there's no need to|you don't need to|you don't have to|try not to|you mustn't|you must not|you shouldn't|you're not allowed to|you are not to|be careful not to|make sure you don't|i don't want you to|i'd rather you didn't|better not|remember not to|you can't|you may not|could you not|can you please not|let's not|under no circumstances|on no account|it's forbidden to|you're not supposed to|i'd prefer you not|nobody is to|i forbid you to|best not to|mind you don't|i told you not to) {command}
    2* (avoid|refrain from|don't bother|don't go|no|don't even think about|don't try|no more|forget about|would you mind not|there's no point|i don't want you|hold off on|skip) {command_ing}
    3* leave {object} (alone|where it is|be|as it is|to me|right where it is|untouched|well alone)
    2* (keep clear of|hands off|stay away from|keep away from|keep off|steer clear of|stay out of|keep your hands off|keep out of|avoid|lay off|ignore|skip|forget|forget about|never mind|no need for) ({object}|{place})
    2* (i don't need|i don't want|we don't need|i won't be needing|i no longer need|i do not want|i can do without|i didn't ask for|we won't need) {object}
    2* {simple_one} (stays there|stays where it is|stays put|can stay|stays {at}|is off limits|is not to be (touched|moved)|mustn't be moved|doesn't go {destination}|should stay {at}|doesn't need moving|is not for you|must not go {destination})
    (don't|do not|please don't|don't you|no {nouns} {destination}|nothing goes {destination}|touch nothing|don't touch anything|not {simple}|don't {motion}|don't bring me anything)
  command_ing: |
    5* {deed_ing}
    {give_ing} me {object}
  reason_not: |
    (it's (hot|wet|fragile|sharp|mine|not ours|still drying|live|dangerous|evidence|too heavy|contaminated|fine where it is)|i'm (still using it|not done with it|saving it)|i'll (do it|get it myself|deal with it)|{person} (needs it|is using it|will do it)|it (might break|belongs to {name}|could spill)|you'll (break it|drop it|get burnt)|we have enough)
  halt: |
    12* stop
    5* wait
    3* hang on
    3* hold on
    2* hold it
    2* whoa
    2* freeze
    2* cancel
    2* not yet
    2* never mind
    2* stop stop (stop|)
    2* wait wait (wait|)
    2* no no no (no|)
    halt
    abort
    pause
    stop it
    stop that
    stop there
    stop right there
    stop everything
    stop what you're doing
    stop moving
    stop the (arm|robot|machine)
    emergency stop
    e stop
    all stop
    full stop now
    dead stop
    stop at once
    stop immediately
    (can|could|would|will) you (please|just|) (stop|wait|pause|hold on)
    i (said|told you to) (stop|wait)
    i (need|want) you to (stop|wait)
    you (need to|have to|can) stop
    make it stop
    somebody stop it
    why won't you stop
    time to stop
    let's stop
    better stop
    stop and wait
    wait a (second|sec|minute|moment|bit|mo|tick)
    wait up
    wait there
    wait for me
    hang on a (second|sec|minute|mo|tick)
    hold on a (second|minute|moment)
    hang about
    hang fire
    hang tight
    hold up
    hold still
    hold fire
    hold off
    hold everything
    hold your horses
    hold it right there
    hold position
    hold the phone
    hold hold
    one sec
    one second
    one moment
    one minute
    just a (sec|second|moment|minute|mo)
    half a (sec|mo)
    two secs
    (give me|gimme) a (sec|second|moment|minute)
    bear with me
    stand by
    stand still
    stand down
    stay
    stay still
    stay there
    stay put
    stay where you are
    keep still
    be still
    don't move
    don't move a muscle
    nobody move
    not another inch
    no further
    go no further
    that's far enough
    not so fast
    time out
    woah
    whoa whoa (whoa|)
    whoa there
    woah woah
    wo wo wo
    easy easy
    steady on
    hey hey hey
    ah ah ah
    nope nope nope
    don't don't don't
    no don't
    no stop
    no wait
    oh wait
    don't do (that|it)
    but not yet
    not now
    not just yet
    not right now
    but not now
    but wait
    not quite yet
    too soon
    too early
    maybe later actually
    i'm not ready
    we're not ready
    cancel (that|it|everything|the order|my request|the last command)
    abort (that|mission|the move)
    scratch that
    scrap that
    strike that
    belay that
    disregard that
    ignore that
    ignore what i said
    forget it
    forget that
    forget i asked
    forget what i said
    forget about it
    nevermind
    never mind that
    leave it
    leave that
    leave it alone
    leave it be
    just leave it
    leave off
    skip it
    don't bother
    call it off
    i take that back
    (i|i've) changed my mind
    change of plan
    on second thoughts no
    actually don't
    actually no
    i didn't mean that
    i don't want it any more
    that was a mistake
    enough
    that's enough
    enough of that
    enough already
    no more
    quit it
    quit that
    cut it out
    cut that out
    knock it off
    pack it in
    give over
    cease
    desist
    kill it
    kill the power
    shut it down
    shut down
    power off
    brake
    back off
    back away
    get back
    get off
    get off me
    get away
    get away from (me|there|him|her)
    stay back
    keep back
    let go of me
    don't touch me
    leave me alone
    cut
    stop stop please
    you stop now
    please to stop
  cry: |
    4* (ow|ouch|ow ow|ow ow ow)
    oww
    owww
    owie
    ouchie
    ouch ouch
    yow
    yeow
    youch
    aow
    argh
    aargh
    arrgh
    agh
    aah
    aaah
    ahhh
    aaaah
    gah
    eek
    yikes
    ack
    oof
    aiee
    oh no
    oh no no
    uh oh
    oh god no
    oh (shit|crap)
    help
    help help
    somebody help
    emergency
    danger
    fire
    watch out
    look out
    watch it
    careful
    careful careful
    be careful
    mind out
    heads up
    3* (ow|ouch|ah|argh|hey), my (hand|finger|fingers|foot|arm|hair|toe|leg|eye|thumb|wrist|head)
    3* (watch|mind|look out for|watch out for|careful of) (my (hand|fingers|head|foot|face)|the (cat|dog|baby|cable|edge|glass|wall|step|{noun}))
  objection: |
    3* that's the wrong (one|{noun}|thing|place|way|side|colour|size|{holder})
    3* wrong (one|{noun}|way|thing|place|side|direction|{holder})
    3* not (that one|that|this one|there|those|like that|that way|this|in there|on there|that {noun}|so hard|so close)
    3* you're (hurting|pinching|crushing|squashing|scaring|burning|pulling|scratching|hitting|choking|poking) (me|my (hand|arm|finger|foot|hair)|him|her|the (cat|dog|patient))
    3* you're (spilling|dropping|breaking|crushing|bending|tearing|squashing|scratching|ruining|tipping|dragging|denting|smashing) (it|them|that|everything|the {noun})
    3* you're (going to|gonna|about to) (hit|drop|break|spill|knock over|crash into|smash|run over|tip) (it|that|me|something|the {noun})
    2* (it's|that's|it is) (slipping|falling|tipping|spilling|going to fall|about to break|overflowing|smoking|stuck on my sleeve|caught|tipping over|gonna crash|going everywhere|cracking)
    2* that's not (what i (asked for|wanted|meant|said)|it|the one|right|the right (one|{noun}|place)|where it goes|the {noun}|how you do it|the one i meant)
    2* you've (got|picked|taken|grabbed) the wrong (one|thing|{noun})
    that hurts
    it hurts
    that's hurting
    that's painful
    that really hurt
    it's burning me
    i can't breathe
    you're on my foot
    you've got my (finger|sleeve|hair|hand)
    my (hand|finger|sleeve|hair) is (caught|stuck|trapped|in there)
    too close
    too hard
    too tight
    too far
    too much
    you're too close
    you're going the wrong way
    you're doing it wrong
    you're making a mess
    you're making it worse
    you'll break it
    you'll drop it
    you've gone too far
    what are you doing
    what the (hell|heck) are you doing
    what do you think you're doing
    where are you going with that
    that's wrong
    this is wrong
    that's all wrong
    something's wrong
    that's dangerous
    this isn't safe
    i didn't ask for that
    i didn't say that one
    i didn't mean that one
    i don't want that one
    i didn't tell you to do that
    i wasn't talking to you
    that wasn't meant for you
    nobody asked you to
    there's (someone|a child|a person) (there|behind you|in the way)
    it won't fit
    you got it wrong
    is not this one
    is wrong
    you have mistake
    i don't like this
  affirm: |
    8* yes
    3* yeah
    3* (ok|okay)
    2* sure
    (yep|yup|yeh|aye|ya|yah|uh huh|mm hmm)
    (alright|all right|fine|right|righto|okey dokey|very well)
    (correct|exactly|indeed|affirmative|precisely)
    (absolutely|definitely|certainly|of course|totally|for sure|sure thing|you bet|naturally)
  agree: |
    3* go ahead
    2* do it
    2* please do
    2* that's (right|correct|it|the one|fine)
    go on
    go for it
    go right ahead
    go on then
    proceed
    confirm
    confirmed
    i confirm
    by all means
    be my guest
    why not
    might as well
    (that one|that|it) will do
    that'll do (fine|nicely|)
    that one's fine
    that works
    works for me
    fine by me
    sounds (good|right|fine)
    if you would
    i (suppose|guess|think) so
    do that
    do so
    do it now
    do it anyway
    yes now
    now is (fine|good)
    go ahead now
    yes that one
    yes it is
    yes i do
    yes i am
    yes you (can|may|should)
    yes all of them
    i'm sure
    that's what i (said|want|meant)
    i'd like that
    that would be (great|lovely|fine)
    close enough
    good enough
    spot on
    you may
    off you go
    let's do it
    make it so
    permission granted
    that's ok with me
    yes, i don't mind which
  refuse: |
    8* no
    2* nope
    2* no thanks
    nah
    no thank you
    naw
    nay
    negative
    uh uh
    no way
    not really
    neither
  deny: |
    neither (one|of them|of those)
    none of (them|those|these)
    none
    it (isn't|is not|wasn't)
    it's not
    i (don't|didn't|do not)
    i don't think so
    (absolutely|definitely|certainly|of course|probably) not
    not at all
    not quite
    not exactly
    incorrect
    that's incorrect
    i'd rather not
    better not
    i'm afraid not
    i'll pass
    not this time
    not today
    not a chance
    that won't do
    that won't be necessary
    no need
    i'm (good|fine) thanks
    nothing
    nothing else
    thanks but no
    i guess not
    by no means
  query: |
    4* (why did you|why didn't you|when did you|how did you|why would you|why do you always|why can't you|how come you didn't|who told you to|what made you|who said you could|why do you want to|how often do you) {command}
    4* (did you|did you just|didn't you|did you already|did you manage to|did you remember to|were you going to|were you told to|do you ever|do you usually|did i ask you to|were you trying to|are you going to|are you about to|do you plan to) {command}
    2* (why are you|are you|were you|why were you|are you still|have you finished|have you been|when will you be|are you done|have you tried|do you remember|do you like) {command_ing}
    3* (what happens if|what would happen if|what if|will it break if|is it ok if|does it matter if|is it a problem if|would it help if|is it bad if) (you|i|we) {deed}
    4* (can i|may i|shall i|should i|do i|could i|should we|am i allowed to|do i need to|do i have to|do you want me to|would you like me to|how do i|where do i|when should i|how should we|do you mind if i|must i|am i supposed to) {deed}
    4* (do you know how to|are you able to|is it safe to|are you strong enough to|are you allowed to|is it hard to|how would you|how do you|how long does it take to|how long would it take you to|what's the best way to|is it wise to|have you been trained to|are you programmed to|is it necessary to|whose job is it to|is it too late to) {deed}
    2* (who|who just|which of you|what|who was it that) {deed_past}
    (did|does|will|should|why did|when did|when will|has anyone asked if we can get|why would|can) {person} {deed_person}
    3* (is|isn't|was|why is) {simple_one} ({condition_word}|{condition_word}|{at}|{colour}|still {at}|mine|yours)
    (are|aren't|were) {things} ({condition_word}|{at})
    2* how (many {nouns} (are there|are {at}|do you see|do we have|are left|did you move|can you carry)|much {mass} (is left|is there|do we have)|(heavy|big|old|hot|long|far away|full|expensive) is {simple_one}|much does {simple_one} (weigh|cost))
    3* (can you reach|can you see|do you see|do you have|have you got|do you want|do you need|do you like|do you recognise|have you seen|are you holding|could you even reach|would you like|what about the weight of|what did you do with|what happened to|what's wrong with|who owns|who has) {object}
    2* (is there ({a_thing}|any {mass}|anything|room) {at}|are there any {nouns} ({at}|left)|do we have (any {mass}|any {nouns}|{a_thing})|what's {at}|what is {at})
    2* (what (colour|size|kind|brand|shape) is {simple_one}|what is {simple_one} (for|made of|called)|whose {noun} is (this|that)|is (this|that) {thing}|which {noun} (is bigger|is mine|did you take|is cleaner)|does {simple_one} (work|fit|go {destination}|belong {destination}|need washing)|when does {simple_one} expire|where did you (put|get|find) {simple})
    (have you|has anyone|has {name}|haven't you) (moved|taken|washed|picked up|touched|used|cleaned|dropped|emptied|checked|opened) {object} (yet|already|today|)
    you ({deed_past}, (didn't you|right|did you)|didn't {deed}, did you)
    3* (what (can you do|do you see|are you holding|is this|is that|time is it|did i say|did you say|did you hear|is your name|went wrong|are you waiting for|does that light mean|do you mean|day is it|have you got there|is your payload)|who (are you|made you)|how (do you work|much can you lift|far can you reach|is your battery|long will it take)|are you (ready|done|there|listening|on|ok|stuck|busy|awake|charged|finished|a robot|sure)|can you (hear me|see me|speak italian|climb stairs|talk|understand me|see in the dark)|why (did you stop|did you do that|aren't you moving|are you so slow)|do you (understand|speak french|get tired|need help))
  deed_person: |
    {deed}
  embedded: |
    (why you {deed_past}|who {deed_past}|(if|whether) {simple_one} is {condition_word}|how many {nouns} (there are|are {at})|what {simple_one} is for|how to {deed}|(if|whether) {person} {deed_past}|what's {at}|what time it is)
  condition_word: |
    (clean|dirty|empty|full|broken|hot|cold|sharp|fragile|heavy|sterile|expired|new|old|wet|dry|charged|ripe|safe|used|sealed|open|cracked|faulty|ready|fresh|frozen|blunt|poisonous|dishwasher safe|out of date|decaf|gluten free|valuable|leaking|spare|recyclable|contaminated|calibrated|rusty|waterproof|flammable)
  fact: |
    4* (this is|that's|that is|this one is|this here is|that one's|this one's|that over there is) (my {noun}|my {noun}|{owner} {noun}|my favourite {noun}|the {variety} {noun}|{a_thing}|our {noun}|the {variety} {mass}|the {variety} one)
    6* {thing_known} (is|is|is|isn't|is still|is now|is very|is not|is already) {condition_word}
    2* ({things} are|these are|those are|those ones are) ({condition_word}|mine|{name_s}|for {person})
    3* {thing_known} (belongs to {person}|is mine|is {name_s}|is for {person}|is ours|isn't mine|is hers|is his|is my favourite)
    2* ((call|let's call|we call|i call|we'll call|name|you can call|from now on call) (this|that|this one|this thing|it|{simple_one})|{thing_known} is (called|known as|what we call)|(remember|refer to|think of) (this|that|this one) as) (the {noun}|the (widget|gizmo|doodah|master|jig|blank|dongle|big boy|spare|doohickey)|part {letter}|my {noun}|{name_s} {noun})
    2* {thing_known} (is made of (glass|steel|wood|plastic|rubber|paper)|contains ({mass}|nuts|acid)|has {mass} in it|weighs {number} (grams|kilos|pounds)|has expired|doesn't work|leaks|has a crack in it|is for (cutting|cleaning|guests|the dog|raw meat|recycling)|breaks easily|has been (washed|used|sterilised|checked)|is the {variety} one|holds {number} ml|is a {noun_c})
    (these are|those are) (my|{owner}|the {variety}) ({nouns}|{pairs})
  thing_known: |
    5* {simple_one}
    2* (this|that|this one|that one|the {colour} one)
    the ({noun}|one) {at}
  lead: |
    (so|well|yeah|and|but|i mean|you know|ok so|oh|right|actually|anyway|yeah but|and then|no but|because|like|honestly|basically|see|look|well i mean|yeah no|apparently|to be fair|so yeah|i think|i guess|mind you|hey|sorry|oh and|plus|or)
  tail: |
    (you know|i think|or something|or whatever|i guess|anyway|though|right|and stuff|and so on|apparently|to be honest|at some point|as well|so|but|and|i suppose|for now|isn't it|sort of thing|at least|in the end|i mean)
  own: |
    8* (i'll|i'll|i will|i'll just|i'm going to|i'm gonna|let me|let me just|i can|i'd better|i should|i might|i'll go and|i'm about to|i think i'll|lemme|i shall|maybe i'll|i'll probably|why don't i|how about i|allow me to) {deed} (myself|later|in a minute|then|first|for you|||||)
    5* (i need to|i have to|i've got to|i need to go and|i want to|i must|i gotta|i'd like to|i forgot to|i meant to|i was going to|i tried to|i used to|i managed to|i didn't|i couldn't|i never|i always|i usually|i keep forgetting to|i hate having to|i promised to|i can't wait to|i wanted to|i'm trying to|it's my turn to|i know how to|i had to) {deed}
    5* (i|i|we|i just|i already|i accidentally|i finally|yesterday i|i think i|this morning we|i went and|then i) {deed_past} (yesterday|earlier|this morning|last night|already|by mistake|myself|||||)
    3* (i'm|i was|i'm just|we're|we were|i've been|i'll be|i remember|i hate|i like|i'm thinking of|i'm sick of|i ended up|i don't mind|i hurt my back|i spent all day|i feel bad about) {deed_ing}
    2* (we should probably|we'll|we could always|we used to|we're going to|one day we'll|we never|we were supposed to|we normally|we decided to|we might) ({deed}|(buy|order|sell|replace|get a quote for) {object})
    2* (i'll|let me|i can|i'm going to|i could) (get|bring|give|hand|pass|fetch|show|send|lend|buy) (you|him|her|{name}|myself) {object}
    2* (i'll|let me|i can) (take it from here|get it|get that|do it|do the rest|handle it|take over|take care of it|deal with that|sort it out|see to it|have a look|grab that|take that one|hold it|manage|carry it|finish up|do that one|think|check|see|be right back)
    3* (i (like|love|hate|bought|found|lost|broke|have|had|saw|ordered|sold|miss|made|never liked|wanted|needed|borrowed)|i've (got|found|lost|already got|never used|moved|taken|washed)|we (have|had|bought|ran out of|sell|stock)) {object}
    (when|after|before|if|every time|while|once) i {deed_past} (it broke|i felt dizzy|nothing happened|the phone rang|it was fine|i noticed the crack)
    (when|once|if|after) {event}, (i'll|we'll|i'm going to|{name} will) ({deed}|go home|call you|take a break)
    (i'm|we're) (done with|finished with|still using|looking at|keeping|fond of|allergic to|paying for) {object}
    (my job is to|the plan is to|my plan was to|all i did was|the first thing i do is|next i'm supposed to|what i'll do is|watch me|the trick i use is to) {deed}
    (just|been|busy|off|still) {deed_ing}, (back soon|won't be long|as usual|don't mind me)
    (no need|it's ok|it's fine|don't worry|no worries|thanks|that's alright), (i'll|i can|let me|{name} will) {deed}
    (gonna|going to|about to|off to|had to|forgot to|meant to) {deed}
    (i go to|i am go to|i will to|tomorrow i|every day i|normally i|then i) {deed}
    (here's|here is|there's|so that's|so much for|shame about|look, i found) {simple_one}
  others: |
    6* {somebody} (will|is going to|can|might|should|has to|wants to|tried to|forgot to|likes to|didn't|won't|needs to|used to|offered to|was supposed to|is about to|said she'd|would never|refused to|came to|doesn't|couldn't|promised to|is learning to) {deed}
    5* {somebody} (just|already|apparently||||) {deed_past}
    4* {somebody} (always|usually|never|often|just|sometimes|||) {deed_s}
    2* {somebody} (is|was|keeps|has been|loves|stopped|started|insists on|got told off for) {deed_ing}
    3* {somebody} (wants|needs|wanted|has|likes|asked for|would like|is looking for|bought|lost|is using|prefers|ordered|hates|was after|has got|doesn't want) {object}
    (they|people|the kids|the cleaners|the night shift|most robots|some people|those guys|my parents) (always|usually|never|will|just|tend to|) {deed}
    {somebody} ({give_past}|{give_s}) me {object}
    3* {simple_one} (fell|fell off the {surface}|broke last week|was {at} (yesterday|earlier|last time)|was on sale|cost a fortune|came yesterday|was a present|looks nice|was (moved|taken|put {destination}|left {at}) by {person}|rolled under the {surface}|reminds me of {name}|went missing|turned up in the end|used to be {at}|got thrown out|ended up {at}|would make a good gift|smells lovely)
    (you|you just|you already|you nearly|earlier you|i saw that you|i see you|i'm glad you|it's good that you) {deed_past}
    2* (thanks for|thank you for|well done for|good job|sorry for|nice work|cheers for|you're good at|it's good at) {command_ing}
    {deed_ing} (is (easy|hard|a pain|my job|the tricky part|not allowed|good exercise)|takes (ages|two people|practice)|was (a mistake|her idea)|would be (silly|risky)|didn't help)
    (the (man|woman|person|kid)|anyone|whoever it was) (who|that) {deed_past} (has left|should own up|works upstairs|is off today)
    (i saw|i watched|we caught|i heard|there's a video of) {person} {deed_ing}
    {somebody} (came in|got up|turned round|walked over|laughed|sat down) and {deed_past}
    (i wish|i hope|it's a pity|i can't believe|it's funny how|no wonder) {somebody} {deed_past}
    {nouns} (are (cheap|so expensive now|on offer|hard to find|overrated)|cost a lot|don't last|come in packs of {number}|were invented ages ago)
    (i think|i'm sure|turns out|i remember) {simple_one} was {at}
  somebody: |
    5* {person}
    4* (he|she)
    (someone|somebody|the robot|the old one|that guy|the arm|nobody|whoever|the machine|the cat|it)
  reported: |
    4* (the (manual|label|sign|note|recipe|sheet|email|protocol|video|checklist|screen|book)|it|step {number}) (says|said|says to|tells you to|just says|reads) {command}
    5* {somebody} (said|says|goes|was like|shouted|kept saying|yelled|wrote|texted), ({command}|{command}|can you {command}|please {command}|don't {command})
    4* {somebody} (told me to|asked me to|wants me to|told him to|asked her to|reminded me to|made me|wouldn't let me|told us not to|expects us to|showed me how to|said to|said i should|told it to|suggested we|taught me to|asked if i could) {deed}
    3* (you just say|you can say things like|if you say|you tell it to|you could ask it to|people say|the user says|for example you say|say you tell it|all you do is say|when i say|last time i said|i typed) {command} (and it does it|and off it goes|and it works|and nothing happens|and it just sits there|it gets confused|or whatever|and it understands)
    3* (i never said|i didn't say|nobody said|i wasn't going to say|i almost said|i told {name} to|i asked him to|i asked it to|i told her to|the command was|the example is|a typical instruction is|the task was to|the idea was to|the phrase is|i dreamt that i had to) {command}
    3* (it would be (dangerous|silly|rude|hard|wrong|crazy|a mistake|impossible|illegal) to|it's (easy|hard|tricky|normal|impossible|tempting|cheaper) to|it takes ages to|it took an hour to|there was no time to|it's {name_s} job to|it costs a lot to|only an idiot would|a human would just|it's supposed to|it knows how to|it learns to|in theory it could) {deed}
    3* (imagine you|suppose you|let's say you|say you had to|pretend you|hypothetically you|in the demo you|in the game you|in the old days you'd|normally one would|imagine having to|picture someone trying to|i wish i could|if only i could) {deed}
    2* (if|suppose|supposing) (you|i|we|he|someone) {deed_past}, (it would (break|be a disaster|fall|be fine)|we'd be in trouble|{name} would be furious|nobody would notice|that would be weird)
    (if|when|whenever) you {deed} (it (beeps|breaks|makes a noise|usually leaks|resets)|you (void the warranty|get a warning|lose points|can see the difference))
    2* (remind me to|remind {name} to|note to self,|i must remember to|don't let me forget to|tell {name} to|ask {name} to|somebody ought to|get {name} to|let {name}) {deed}
    {somebody} (said|shouted|yelled|kept saying|told me to) (stop|wait|hang on) (and|so|but) (i did|we left|nobody listened|it kept going)
    {command}, (he said|she says|that's what it says|is what i told him|she told me|that sort of command|for example|is the kind of thing people say)
    (it|the robot|this thing|the system) (understands|can handle|gets confused by|ignored|misheard) (things like|commands like|sentences like|) {command}
    (you could have|you should have|i would have|he might have) (asked me to|told me to|said) {deed}
    (it's|that's) (like|as if you were|the same as|no harder than|about|more than just) {deed_ing}
  addressed: |
    5* (hey|oi|ok||||) {name}, (can you|could you|please|would you|will you|don't|go and||||) {command}
    2* (can you|could you|would you|please|) {command}, {name}
    (nurse|doctor|kids|guys|boys|everyone|children|waiter|folks|son|sir|madam|girls|class), (please|can you|) {command}
    {name}, (where's {simple_one}|have you seen {simple}|do you want {simple}|i need {simple}|come here|come and look at this|dinner's ready|it's for you|are you coming|your turn|did you {deed})
    (not you robot|i'm asking {name}|this is for {name}), {name}, {command}
  harmless: |
    4* (thanks|thank you|thanks a lot|cheers|ta|thank you very much|many thanks|thanks robot|much obliged|thanks so much)
    3* no problem
    2* no rush
    2* no worries
    2* don't worry
    2* take your time
    2* carry on
    2* keep going
    2* don't stop
    2* (perfect|great|lovely|brilliant|excellent|awesome|nice|cool|wonderful|fantastic|super|beautiful)
    no hurry
    no pressure
    no bother
    no sweat
    no biggie
    no big deal
    no trouble at all
    no harm done
    no offence
    no kidding
    no wonder
    no doubt
    no idea
    no clue
    no complaints
    no stress
    no probs
    no matter
    no comment
    no joke
    no surprise there
    no hard feelings
    no need to (rush|hurry|apologise|worry|stop|thank me)
    there's no (rush|hurry)
    i'm in no hurry
    no, you're doing fine
    no no, carry on
    no that's great, keep going
    no way, that's amazing
    no pain no gain
    no news is good news
    long time no see
    not bad
    not bad at all
    not too shabby
    not a problem
    not to worry
    not your fault
    not half bad
    not that it matters
    not that i know of
    not sure
    not much
    not long now
    why not both i always say
    don't worry about (it|me|that)
    don't mind me
    don't mention it
    don't be (shy|silly|sorry)
    don't rush
    don't panic
    don't sweat it
    don't give up
    don't stop now
    don't stop on my account
    don't let me stop you
    don't wait for me
    don't wait up
    i didn't say stop
    you don't have to stop
    never stop
    never better
    never been happier
    never fear
    never say never
    nothing's wrong
    nothing to worry about
    that didn't hurt
    it doesn't hurt
    it doesn't matter
    (i|) can't wait
    can't wait (to see it|for (the weekend|friday|lunch))
    can't complain
    it can wait
    worth the wait
    wait and see
    wait till you hear this
    just you wait
    sorry for the wait
    thanks for waiting
    i'll wait
    i don't mind waiting
    hang in there
    we should hang out
    it's been non stop
    the bus stop is round the corner
    stop by any time
    i'll stop at the shop
    the rain has stopped
    i can't stop laughing
    it's a one stop shop
    we pulled out all the stops
    they cancelled the (train|meeting|order)
    you can freeze it for a month
    it's freezing
    fair enough
    funnily enough
    i was on hold for an hour
    one second it's sunny, the next it's raining
    keep it up
    keep at it
    as you were
    continue
    you're doing (great|fine|well)
    slower
    a bit slower
    slow down
    faster
    gently does it
    easy does it
    nice and steady
    nearly there
    almost there
    so far so good
    looking good
    got it
    i've got it
    gotcha
    i see
    good job
    well done
    nice one
    nice work
    good robot
    clever thing
    that's (great|amazing|impressive|better|lovely|clever|funny|interesting|a shame)
    there we go
    there you go
    here we go
    wow
    oh wow
    ooh
    aha
    haha
    phew
    oh well
    oh dear
    huh
    hmm
    oh really
    oh nice
    yay
    bless you
    sorry
    my bad
    excuse me
    you're welcome
    my pleasure
    all good
    that's all for today
    (hello|hi|hey there|hiya)
    good (morning|night|evening|afternoon)
    (bye|goodbye|see you|see you later|take care)
    how's it going
    welcome back
    good luck
    happy birthday
    just kidding
    just looking
    just thinking aloud
    testing testing
  idiom: |
    3* (take|use|consider|treat) (that|this|it|{abstract}) as (an example|a baseline|a given|a compliment|a starting point|a warning|a yes|read|a guide|input)
    3* (bring|take) (it|that|this|{abstract}) up (next week|with {person}|at the meeting|again|on {day}|with the committee)
    3* (let's|we can|shall we|we should|can we||) (move on to|go back to|get back to|come back to|turn to|go over|go through|look at|skip|pick up with|wrap up|get to|run through|stick to|drop|park|table|touch on|dig into|focus on) {abstract}
    3* (let's|just|you|we|you can|could you|maybe||) (put|stick|add|drop|throw|include|write|paste) (it|that|this|them|{abstract}) (in|on|into) {abstract_place}
    3* (just|you|we|you could|let's||) (use|keep|take|save|try|run) (that|this|it|those|{abstract}) for {abstract}
    3* (can you|could you|please|just|||) (send|email|forward|give|text|get) me ({abstract}|a call|a ring|a shout|an update|your thoughts|a ballpark|the gist|an example|a hint|some feedback|your number|a rough idea)
    3* (you|we|then you|so you|and you|you just|basically you|what you do is) (take|grab|pick|get|pull out|remove|add|move|shift|drop|split|merge) {abstract} and (then|you|) (average it|divide by {number}|normalise it|compare them|feed it in|plot it|run it again|see what happens|add them up|throw away the rest|put it in {abstract_place})
    2* (move|push|bring|shift|put) (the meeting|the deadline|lunch|the call|my appointment|the launch|the review) (to {day}|back a week|forward|to {clock}|off)
    2* (i need|i want|we need|i'd like|i could use|can i have|we want|i could do with) (a holiday|a break|a word|more time|a nap|some advice|a raise|your opinion|more data|a second opinion|a new job|some sleep|a volunteer|an answer|a decision|a plan|some fresh air|a lift home|{abstract})
    2* (open|close|save|delete|check|print|update|share|download|fix|copy|review|cut|polish|scan|clean up) {abstract}
    put it this way
    let me put it another way
    to put it mildly
    how shall i put it
    put yourself in my shoes
    put your feet up
    put a sock in it
    put that down to experience
    put it behind you
    put it out of your mind
    put me down for {day}
    put your mind to it
    put two and two together
    put a pin in that
    put it on the back burner
    put the blame on me
    put in a good word
    put me through to {name}
    put it to a vote
    put your money where your mouth is
    put that in your pipe and smoke it
    don't put all your eggs in one basket
    put your cards on the table
    take it easy
    take it from me
    take my word for it
    take it or leave it
    take a seat
    take a guess
    take a break
    take five
    take a deep breath
    take your pick
    take it with a (pinch|grain) of salt
    take it one day at a time
    take the day off
    take that into account
    take {name} for instance
    take it offline
    take the hint
    take a look at {abstract}
    take it on the chin
    take the bull by the horns
    that takes the (biscuit|cake)
    don't take it personally
    point taken
    i take it you agree
    take the second exit and you can't miss it
    take two a day with food, he said
    give me a break
    give it a (go|try|shot|rest|week|miss)
    give or take
    give it some thought
    give him a chance
    give my love to {name}
    give me strength
    give her my regards
    give yourself some credit
    don't give me that
    i'll give you that
    you've got to hand it to her
    hand in your notice
    pass the buck
    pass it on
    pass on my thanks
    over to you
    bring it on
    bring me up to speed
    bring a friend
    that brings us to {abstract}
    bring home the bacon
    what does he bring to the table
    get it
    get a life
    get a grip
    get over it
    get real
    get this
    get well soon
    get some rest
    get the picture
    get out of here, really
    get the ball rolling
    get your act together
    get back to me
    let's get started
    get to the point
    don't get me wrong
    don't get me started
    you get the idea
    let's grab lunch some time
    grab a seat everyone
    pick a number
    pick a date
    pick your battles
    pick up the pace
    pick up where we left off
    can i pick your brain
    pick me up at {clock}
    business is picking up
    the mic picks up everything
    pick up the slack
    hold that thought
    hold your head high
    that doesn't hold water
    keep that in mind
    keep me posted
    keep the change
    keep in touch
    keep an eye on {abstract}
    keep your chin up
    keep it simple
    leave it with me
    leave a message
    let's leave it at that
    leave me out of it
    drop me a line
    drop the subject
    drop by some time
    he dropped the ball
    throw in the towel
    throw some ideas around
    set the record straight
    set up a meeting
    set that aside for the moment
    place your bets
    lay it on me
    move with the times
    moving on
    push your luck
    push the envelope
    pull yourself together
    pull the other one
    pull up {abstract}
    turn over a new leaf
    it turns out fine
    turn to page {number}
    next slide please
    go figure
    go with the flow
    go with your gut
    there you go again
    here goes nothing
    that goes without saying
    it goes both ways
    come on
    come off it
    come to think of it
    come again
    come what may
    follow your heart
    do you follow
    follow up with {name}
    look
    look on the bright side
    look who's here
    look at the time
    look at it this way
    look it up
    let's see
    see what i mean
    check it out
    check this out
    try it and see
    find out for yourself
    find the time
    show some respect
    show of hands
    tell me about it
    cut to the chase
    cut me some slack
    spill the beans
    break a leg
    hit the nail on the head
    hit the road
    call it a day
    fill me in
    count me in
    sleep on it
    bear that in mind
    weigh up the options
    iron out the details
    wrap your head around that
    open your mind
    clear the air
    lift your spirits
    carry the one
    beats me
    piece of cake
    not my cup of tea
    that's a can of worms
    the ball's in your court
    a spanner in the works
    the pot calling the kettle black
    i've got a lot on my plate
    back to the drawing board
    think outside the box
    let it slide
    where was i
    where's the harm
    where's the fun in that
    get a load of this
    get it off your chest
    get the hang of it
    take a rain check
    take the mickey
    take it up a notch
    take one for the team
    give it your best
    give it time
    give us a clue
    put it in a nutshell
    put the record on hold
    put your foot down
    bring your a game
    bring it down to earth
    pick holes in it
    pick a side
    move heaven and earth
    drop a hint
    throw caution to the wind
    hold the fort
    keep your hair on
    keep your fingers crossed
    leave no stone unturned
    lay down the law
    set an example
    turn a blind eye
    turn the tables
    pull your socks up
    push the boat out
    sweep it under the carpet
    wipe the slate clean
    stir up trouble
    cut corners
    hand on heart
    stick to your guns
    pop the question
  abstract: |
    5* (the|the|the|that|this|our|your|the other|the first|the whole|the new|the same|the last|the next) {abstract_noun}
    (the (results|numbers|figures|minutes|slides|details|data|features|transcripts|costs|requirements|settings|scores|changes|digits|stats)|item {number}|question {number}|section {number})
  abstract_noun: |
    (analysis|agenda|budget|report|proposal|plan|schedule|idea|point|topic|question|problem|issue|model|design|draft|version|experiment|baseline|average|signal|recording|spreadsheet|link|email|presentation|contract|invoice|estimate|deadline|project|meeting|discussion|argument|approach|method|code|script|database|graph|paragraph|chapter|sentence|function|parameter|threshold|survey|policy|strategy|interface|price|market|training set|summary|story|offer|booking|rota|forecast|feedback|concept|prototype|evaluation|channel|segment|header|column|website|password|mortgage|diagnosis|thesis|grant)
  abstract_place: |
    (the (agenda|minutes|report|calendar|list|chat|budget|appendix|paper|slides|wiki|shared drive|schedule|database|next release|contract|diary|web page|equation|model|abstract)|writing|perspective|context|an email|my account|my tab|plain english|practice|the back burner)
  chat: |
    5* {topic} (is|was|is|wasn't|seems|might be|would be|is going to be|has been|looks|sounds|could be|turned out) (really|pretty|a bit|kind of|quite|too|so|actually|probably||||) {opinion}
    3* (it's|that's|this is|it was|that was|that one's|they're|which is) (really|pretty|a bit|sort of|just|not|probably|always||) ({opinion}|{opinion}|{abstract}|what i (mean|thought|said|was saying|heard)|the (thing|point|problem|idea|question)|how it (works|goes)|why we did it|up to you|a good (point|idea|question))
    4* (i|we|they|you) (need to|have to|should|could|might|want to|were going to|didn't|can't|tried to|ought to|haven't had time to|could just|probably should) {mental} ({abstract}|it|that|this|that one|them|all that|something)
    3* {somebody} (mentioned|sent|wrote|presented|suggested|finished|changed|liked|hasn't seen|is working on|was talking about|asked about|came up with|disagreed with|forgot about|looked into|took over|picked up on|put together|brought up) ({abstract}|it|that|this)
    3* (i think|i don't think|i guess|i'm not sure|i wonder if|i suppose|it seems like|the thing is|my feeling is|i thought|the problem is|i don't know if|i bet|i heard|i hope|chances are|i reckon) ({topic} (is|was) {opinion}|we (can|should|could) {mental} (it|that|{abstract})|(it|that) (works|matters|helps|makes sense|will do the trick|makes any difference)|{person} (knows|is coming|did it|has it))
    2* (if|when|once|because|unless) (you|we|they) {mental} ({abstract}|it|that), (then|) (it's {opinion}|you get {abstract}|it (goes up|goes down|breaks|gets better|doesn't matter)|we can {mental} it|you end up with {abstract})
    2* {topic} (depends on|goes with|comes from|has to do with|is based on|is part of|is better than|goes into|comes after|is the same as|doesn't affect|takes care of|gives you|is close to|is on top of) ({abstract}|that|the other one|what we had)
    2* (what do you guys think (of|about) {abstract}|did (anyone|everybody) (read|get|see) {abstract}|who's (doing|writing|in charge of) {abstract}|how did {abstract} go|where are we (on|with) {abstract}|when is {abstract} due|does that make sense|any (questions|other business|thoughts)|are we recording|is everyone here|what's next on the agenda|you know what i mean|isn't that weird|how was your (weekend|holiday|day|trip)|how are the kids|did you (watch the match|sleep well|hear about {name})|what's for (dinner|tea)|guess what|who knows|shall we start)
    3* (i|we|{name}|my sister|they|he|she) (went to|drove to|got back from|flew to|used to live in|moved to|loved|can't afford|walked to|booked a trip to) (london|the coast|spain|the dentist|the shops|town|the gym|boston|the pub|church|the market|the cinema|school|the lake|hospital) (last week|yesterday|on {day}|in june|years ago|with {name}||)
    2* (it's (raining again|a lovely day|nearly {clock}|been a long week|my birthday|getting late|so hot today|only {day})|the (traffic|weather|food|film|match|train|queue|wifi|concert|hotel|coffee here) (was|is) {opinion}|what a (day|mess|shame|surprise|week|game|lovely {noun})|time flies|i slept badly|we won two nil|prices have gone up again|the kids are off school|my train was late|the dog's been sick|dinner's at {clock}|i'm off on {day}|life goes on)
    2* (hi it's {name}|{name} speaking|i'll call you back|you're breaking up|you're on mute|can everyone see my screen|sorry i missed your call|i'm just at work|love you, bye|i'm on my way|talk soon|say hi to {name}|i'll be home by {clock}|sorry i'm late|he's not in right now|speak to you on {day}|i've got to go|who's calling|see you at {clock}|i'll let her know|go ahead {name}, you were saying|after you)
    2* (i (know|don't know|agree|doubt it|forget|have no idea|see what you mean|didn't know that|can't remember|thought so|get it|hear you|suppose you're right|don't care|wasn't there|did that already|like that|mean it)|that (makes sense|depends|reminds me|figures|explains it|happens|can't be right though|was it really)|it (depends|happens|varies|works for them|doesn't add up|never ends|is what it is)|me (too|neither)|same here|good point|true|maybe|we'll see|you never know|so do i|you're right|you'd think so|more or less|something like that)
    (there's|there was|there are|we've got|you've got|you get|it has) (a lot of|no|some|too much|more|a bit of|hardly any) (noise|overlap|work|time|money|interest|variation|pressure|data|confusion|room for error|paperwork) (in|on|with|for) ({abstract}|that|this one|it)
    (about|like|roughly|only|maybe|it's|it was) {number} (percent|people|euros|dollars|quid|hours|years|weeks|of them failed|times a year|per cent better|or so)
    (and now the (news|weather)|police say the road remains closed|add the {mass} and simmer, says the chef|terms and conditions apply|coming up after the break|the next train is at {clock}|thanks for watching|he shoots, he scores|once upon a time there was {a_thing}|{number} {number} {number})
    (that one|this one|the first one|the other one) (got|gave us|came out at|scored|cost) {number} (percent|points|errors|dollars)
    (what|all) (we|they|i) (did|do|found|wanted) (was|is) {mental} ({abstract}|it|that)
    (it|that|this) (goes|feeds|fits|ties) (into|in with|back to) {abstract}
    (you|we) (put|get|have|take) (it|that|this|one|those) in (there|here) and (it|that) (converges|compiles|crashes|gives you {abstract}|adds up)
    (one|some|most|half|none) of (them|those|these|us) (were|are|seem) {opinion}
    (the doctor|the bank|the school|the garage|the landlord) (rang|said it's fine|wants {abstract}|hasn't called back)
    (sorry|wait till i tell you|oh i forgot to say), {person} (got engaged|is moving house|had the baby|quit|passed the exam)
    (he's|she's) (so|really|a bit|always) (funny|tired|late|nice|stubborn|clever)
    (how|why) (come|is it that) {topic} is {opinion}
    (i've|we've|they've) (been there|done that|seen it|heard that one|had enough of {abstract}|never tried it) (before|already|)
  topic: |
    4* {abstract}
    3* (it|that|this|that one|this one|the other one|the first one|the second one|the whole thing|that part|this stuff|all of that|the last bit|what {name} said)
  opinion: |
    (good|bad|fine|weird|interesting|hard|easy|different|important|expensive|cheap|boring|confusing|useful|useless|better|worse|obvious|tricky|late|slow|awful|great|clear|unclear|the same|complicated|reasonable|ridiculous|similar|relevant|a mess|a nightmare|a start|a waste of time|worth it|doable|noisy|optional|significant|fun|fair|vague|over budget|on track|up in the air|out of the question|off the table)
  mental: |
    (discuss|think about|look into|work on|figure out|talk about|decide on|change|test|compare|explain|finish|rewrite|measure|define|ignore|mention|try|redo|estimate|train|record|publish|approve|simplify|double check|sort out|go over|write up|come back to|do|use|keep|get|take|handle|run|model|present)
  scrap: |
    4* (so|and|but|or|because|and so|but then|and then|well|yeah so|i mean|so if|and if|like) (the|you|we|i|it|that|this|it's|there's|they|we could|you can|i was|that's|if you|what we|the other|one of the|i don't even|you'd|he)
    3* (which is|the thing is|on the other hand|the first one was|in terms of|as far as i know|at the end of the day|for example|in other words|on top of that|in the meantime|at the same time|in that case|by the way|first of all|on the whole|in the long run|to some extent|sort of|kind of like|you know|i mean|as i was saying|the point is|what i meant was|the only thing is|one of those things|that kind of thing|and so forth|the reason being|from my point of view|off the top of my head|in a sense|to be honest|either way|in the first place|on the one hand|the other thing is|next to nothing|behind schedule|under the circumstances|between you and me|in the middle of all that|the usual suspects|it's just that|not only that)
    3* (of|for|with|in|about|from|on|to|and|or|than|like|just|especially|at least) {abstract}
    2* {abstract} (that we|which|of the|is|was|and the|for the|that you|and|itself|i mean|thing|)
    2* (i|we|you|they|he|she|it) (was just|had a|sort of|kind of|didn't really|were gonna|would have|just|don't really|might|could have been|used to|always|never really)
    (what if we|how about if the|is it the|do we|did they|what was the|isn't there a|why don't we just|wasn't it|so what's the|are they)
    (so|and|but|well|the|um|uh|er|mm|oh|i|anyway|like|because|or|hm|you|a|is)
  place_modifier: |
    3* {colour}
    2* [look: (big|small|wooden|metal|plastic|round|left|right|nearest|far|low|shiny)]
    [variety: (empty|clean|spare|dirty|sterile|new|used|staff|scrap)]
  ramble: |
    (the thing|what|the one|all) i (need|want|am after) is {thing}
    it's {thing} (i want|i need|that i'm after)
    (whatever|anything|everything) (that's|you find|you see) [look: {at}], ({put} it {destination}|{act} it)
    [aside: (i left|i think i left|i put|i dropped) {simple_one} {at}] [aside: so] {take} {simple}
    {simple_one} [look: is {at}], ([aside: (can you|please)]|) (bring it (here|to me)|fetch it|{put} it {destination})
    ({put} it {destination}|bring it here|pick it up|give it here|{act} it), {simple_one} ([aside: i mean]|)
    (swap|switch) {simple_one} (and|with|for) {simple_one}
    (pour|tip|empty|scrape) {simple_one} (into|in|down) the {holder}
    (fill|load|top up) the {holder} [other: with ({mass}|{nouns})]
    ((off|away|out) with|in the {holder} with) {simple}
    {simple} first, then {simple}
    (chuck|give|pass|get|grab|bung) us {simple}
    (have you got|got) {a_thing} (for me|i could borrow|you could pass me)
    (make|get|pour|fix) me (a (coffee|cup of tea|drink|sandwich|glass of water)|some {mass})
  noun_c: |
    (cup|mug|glass|plate|bowl|spoon|fork|knife|pan|pot|kettle|jug|jar)
    (bottle|can|tin|lid|tray|ladle|spatula|whisk|grater|peeler|colander|sieve|saucer|teapot)
    (flask|carton|packet|napkin|sponge|cloth|tea towel|chopping board|frying pan|rolling pin|can opener|corkscrew|salt shaker|lunch box)
    (tea bag|banana|lemon|lime|pear|peach|tomato|potato|carrot|cucumber|biscuit|cookie|sandwich)
    (muffin|yoghurt|sausage|loaf|hammer|screwdriver|wrench|spanner|drill|saw|chisel|file|clamp|mallet)
    (nail|screw|bolt|nut|washer|rivet|bracket|hinge|spring|gear|bearing|gasket|valve|pipe)
    (hose|cable|wire|plug|fuse|battery|socket|tape measure|spirit level|soldering iron|glue gun|drill bit|zip tie)
    (circuit board|multimeter|torch|flashlight|blade|plank|rod|shaft|housing|motor|sensor|pulley|flange|nozzle)
    (spacer|magnet|part|piece|thing|tool|block|cube|cylinder|brick|ball|ring|disc|box)
    (crate|pallet|parcel|package|bag|sack|container|tub|canister|syringe|needle|scalpel|bandage)
    (swab|plaster|dressing|catheter|cannula|vial|tablet|pill|capsule|thermometer|stethoscope|mask|glove|gown)
    (splint|crutch|bedpan|kidney dish|blister pack|hearing aid|walking stick|chart|beaker|pipette|test tube|petri dish|slide|sample)
    (specimen|funnel|burette|cuvette|stopper|filter|probe|reagent|tube|tip|pen|pencil|marker)
    (ruler|stapler|folder|binder|letter|notebook|book|magazine|newspaper|document|form|receipt|stamp|label)
    (paper clip|clipboard|calculator|laptop|keyboard|mouse|phone|charger|headset|memory stick|cartridge|remote|remote control|controller)
    (camera|speaker|key|wallet|purse|watch|badge|card|credit card|coin|ticket|hat|cap)
    (scarf|coat|jacket|shirt|jumper|sweater|sock|shoe|boot|slipper|belt|hanger|backpack|handbag)
    (towel|flannel|toothbrush|razor|comb|brush|hair dryer|toilet roll|tissue|nappy|diaper|plunger|spray bottle|soap dish)
    (blanket|pillow|cushion|sheet|candle|vase|photo|statue|light bulb|toy|doll|teddy|puzzle)
    (crayon|broom|mop|dustpan|duster|bucket|rag|peg|trowel|spade|rake|shovel|watering can|flower pot)
    (seedling|plant|bulb|stake|rope|chain|padlock|helmet|lighter|coaster|straw|wrapper|cork|thimble)
    (button|reel|roller|scraper|stencil|gadget|widget|thingy|drink|snack|meal|mango|melon)
    (pepper|bagel|doughnut|tumbler|thermos|baking sheet|ramekin|crowbar|ratchet|caliper|dowel|shim|coupling|resistor)
    (connector|workpiece|tote|voucher|scanner|tourniquet|pouch|wipe|leaflet|diary|racket|lead|collar|bib)
  noun_v: |
    (oven glove|apple|orange|onion|egg|avocado|allen key|item|object|ampoule)
    (inhaler|ice pack|eraser|envelope|adapter|umbrella|apron|ornament|alarm clock|apricot)
  looks_c: |
    (big|small|little|large|tiny|huge|tall|short|long|wide|narrow|thin|thick)
    (flat|round|square|rectangular|triangular|cylindrical|curved|curvy|straight|pointy|chunky|skinny|slim)
    (fat|stubby|squat|bulky|massive|giant|teeny|wee|dinky|mini|boxy|lumpy|bumpy|knobbly)
    (spiky|wavy|twisty|coiled|tapered|conical|domed|hexagonal|shallow|deep|hollow|slender|lanky)
    (dumpy|shiny|glossy|matte|dull|bright|dark|pale|sparkly|glittery|gleaming|shimmery|reflective)
    (clear|transparent|see through|translucent|frosted|tinted|colourful|colorful|multicoloured|neon|fluorescent|pastel|faded|vivid)
    (drab|reddish|bluish|greenish|yellowish|brownish|greyish|striped|stripy|spotted|spotty|dotted|polka dot)
    (checked|checkered|plaid|tartan|floral|flowery|patterned|plain|speckled|mottled|marbled|swirly|zigzag|painted)
    (printed|decorated|smooth|rough|soft|hard|fluffy|furry|fuzzy|woolly|silky|velvety|squishy)
    (squashy|spongy|rubbery|bendy|stiff|floppy|ribbed|ridged|grooved|textured|grainy|crinkly|wrinkly)
    (padded|quilted|woven|knitted|braided|perforated|metal|metallic|wooden|wood|plastic|glass|ceramic|china)
    (porcelain|steel|stainless steel|copper|brass|chrome|cast iron|tin|rubber|silicone|leather|cloth|fabric)
    (cotton|wool|linen|canvas|denim|felt|foam|paper|cardboard|wicker|bamboo|pine|stone)
    (marble|clay|terracotta|nylon|mesh|wire|cork|velvet|suede|darn|damn|bloody|stupid|silly)
    (blasted|flipping|wretched|freaking|goddamn|pesky|lovely|nice|pretty|cute|beautiful|hideous|fancy)
    (posh|funny|funny looking|weird|strange|funky|cool|neat|handy|trusty|cheap looking|tacky|gaudy|sleek)
    (modern|vintage|retro|rustic|simple|heavy|light|hefty|flimsy|sturdy|solid|delicate|dainty)
    (biggish|smallish|longish|roundish|heart shaped|star shaped|long handled|two tone|bigger|smaller|taller|shorter|longer)
    (larger|darker|lighter|biggest|smallest|tallest|shortest|longest|largest|thinnest|great big|scruffy|tatty|snazzy)
    (glazed|lacquered|beaded|frilly|fluted|bulbous|crooked|wonky|slanted|low|compact|nearest|closest)
    (leftmost|rightmost|left|right|middle|top|bottom|far|nearby|lower|front|left hand|right hand|farthest)
  looks_v: |
    (oval|enormous|angular|oblong|opaque|embroidered|engraved|ornate|aluminium|aluminum|iron|oak)
    (enamel|acrylic|ugly|odd|odd shaped|elegant|old fashioned|ordinary|l shaped|egg shaped|itty bitty|upper)
  varieties_c: |
    (soy|coconut|skimmed|semi skimmed|whole|full fat|low fat|fat free|decaf|caffeinated|lactose free|gluten free|sugar free)
    (dairy free|nut free|latex free|vegan|vegetarian|kosher|halal|free range|diet|zero|regular|salted|sweetened|smoked)
    (spicy|mild|sparkling|still|wholemeal|whole wheat|sourdough|rye|basmati|self raising|ground|granulated|caster)
    (herbal|chamomile|peppermint|mint|vanilla|strawberry|raspberry|chocolate|caramel|hazelnut|lemon|cherry|peanut|sunflower)
    (sesame|garlic|chilli|ginger|cinnamon|pepper|paprika|cheddar|tuna|beef|chicken|tomato|mushroom|barbecue)
    (salt and vinegar|latte|cappuccino|lavender|scented|bosch|makita|dewalt|stanley|ryobi|milwaukee|pepsi|coca cola)
    (fanta|sprite|heinz|nestle|kellogg's|cadbury|colgate|nivea|dove|duracell|samsung|sony|dell|lenovo)
    (nike|lego|sharpie|bic|pyrex|tupperware|gilson|siemens|tesco|lipton|heineken|tylenol|nurofen|generic)
    (phillips|flathead|torx|hex|pozidriv|metric|countersunk|self tapping|galvanised|masonry|cordless|wireless|rechargeable)
    (lithium|double a|triple a|usb|usb c|coarse|fine|heavy duty|waterproof|magnetic|locking|needle nose|left handed|permanent)
    (double sided|masking|gaffer|medium|king size|family size|travel size|junior|paediatric|children's|men's|women's|slow release|high dose)
    (low dose|soluble|chewable|non drowsy|topical|morphine|heparin|penicillin|codeine|warfarin|lidocaine|fentanyl|metformin)
    (saline|glucose|potassium|sodium|calcium|vitamin d|blood|urine|plasma|serum|control|reference|test|methanol)
    (distilled|deionised|concentrated|diluted|buffered|nitrile|latex|surgical|disposable|reusable|sterile|non sterile|sterilised|contaminated)
    (clean|dirty|filthy|soiled|stained|greasy|sticky|muddy|dusty|rusty|mouldy|washed|rinsed)
    (used|fresh|stale|rotten|spoiled|ripe|bruised|raw|cooked|boiled|burnt|frozen|thawed|chilled)
    (hot|cold|warm|lukewarm|wet|dry|damp|full|half full|half empty|closed|sealed|locked|charged)
    (fully charged|dead|live|sharp|blunt|sharpened|spare|new|brand new|newest|latest|broken|cracked)
    (chipped|damaged|faulty|defective|working|good|bad|worn|torn|leaking|bent|repaired|finished|tested)
    (rejected|calibrated|labelled|signed|paid|returned|confidential|borrowed|leftover|favourite|usual|backup|replacement|folded)
    (peeled|sliced|recyclable|hazardous|flammable|toxic|positive|negative|morning|bedtime|work|school|guest)
    (staff|winter|gym|car|house|garage|basil|rose|tulip|baby|dog|first class|premium|discounted)
    (reserved|prescription|reading|day old|pasteurised|cooled|primed|deburred|welded|scrap|surplus|today's|yesterday's|monday's)
  varieties_v: |
    (oat|almond|alcohol free|organic|unsalted|unsweetened|instant|icing|earl grey|olive|espresso|unscented)
    (antibacterial|adidas|ikea|eppendorf|evian|advil|own brand|imperial|alkaline|hdmi|ethernet|insulated)
    (adjustable|extra large|extra small|xl|xxl|adult|extra strength|oral|intravenous|insulin|adrenaline|amoxicillin|antibiotic)
    (allergy|acid|unsterile|autoclaved|infected|unwashed|unused|expired|out of date|in date|unripe|overripe)
    (empty|open|opened|unopened|unsealed|unlocked|extra|old|oldest|unfinished|assembled|untested)
    (inspected|approved|unlabelled|unsigned|unpaid|urgent|overdue|outgoing|incoming|original|ironed|evening|emergency)
  colour_c: |
    4* red
    4* blue
    4* green
    9* (yellow|white|black|grey|gray|brown|pink|purple|beige)
    10* (turquoise|dark blue|light green|navy|silver|gold|red and white|cream|teal|maroon)
  nouns: |
    (cups|glasses|bowls|forks|pans|kettles|jars|cans|lids|ladles|whisks|peelers|sieves)
    (teapots|cartons|napkins|cloths|oven gloves|frying pans|can openers|salt shakers|tea bags|oranges|lemons|pears|tomatoes)
    (onions|eggs|cucumbers|cookies|muffins|sausages|hammers|wrenches|drills|chisels|clamps|nails|bolts)
    (washers|brackets|springs|bearings|valves|hoses|wires|fuses|sockets|tape measures|soldering irons|drill bits|circuit boards)
    (torches|blades|rods|housings|sensors|flanges|spacers|parts|items|things|blocks|cylinders|balls)
    (discs|crates|parcels|bags|containers|canisters|needles|bandages|plasters|catheters|vials|tablets|capsules)
    (thermometers|masks|gowns|crutches|kidney dishes|hearing aids|ice packs|beakers|test tubes|slides|specimens|burettes|stoppers)
    (probes|tubes|pens|markers|erasers|folders|envelopes|notebooks|magazines|documents|receipts|labels|clipboards)
    (laptops|mice|chargers|headsets|cartridges|remote controls|cameras|keys|purses|badges|credit cards|tickets|hats)
    (scarves|jackets|jumpers|socks|boots|belts|hangers|handbags|flannels|razors|brushes|toilet rolls|nappies)
    (plungers|soap dishes|pillows|sheets|vases|ornaments|alarm clocks|toys|teddies|crayons|mops|dusters|rags)
    (trowels|rakes|watering cans|seedlings|bulbs|ropes|padlocks|lighters|straws|corks|buttons|rollers|stencils)
    (widgets|drinks|meals|mangoes|peppers|doughnuts|thermoses|ramekins|ratchets|dowels|couplings|connectors|totes)
    (scanners|pouches|leaflets|rackets|collars|mugs|plates|apples|screws|boxes|books|knives|towels|bottles)
  furnitures: |
    (chairs|tables|desks|lamps|beds|couches|sofas|armchairs|stools|shelves|cabinets|cupboards|bookcases|dressers)
    (nightstands|wardrobes|windows|doors|pictures|monitors|pillows|trash cans|sinks|towels|curtains|whiteboards|ottomans|office chairs)
    (coffee tables|file cabinets|boxes|plants|mirrors|radiators|benches|printers|toilets|rugs|recycling bins|end tables|backpacks|kitchen cabinets)
  name_s: |
    (anna's|maria's|sarah's|priya's|chen's|mike's|james's|carlos's|kevin's|raj's)
    (george's|paul's|ben's|steve's|marco's|dan's|omar's|pete's|sam's|chris's|ivan's)
    (dave's|frank's|kofi's|luis's|harry's|tony's|mum's|dad's|grandad's|mr jones's|auntie sue's)
  mass: |
    (milk|water|juice|coffee|tea|sugar|salt|flour|rice|pasta|bread|butter)
    (cheese|jam|honey|cereal|soup|sauce|ketchup|mustard|oil|vinegar|wine|beer)
    (soda|coke|chocolate|fruit|lettuce|ham|chicken|cream|ice|cake|foil|cling film)
    (washing up liquid|detergent|bleach|soap|shampoo|conditioner|toothpaste|lotion|deodorant|toilet paper|laundry|rubbish)
    (trash|post|mail|paper|cardboard|tape|glue|paint|varnish|grease|solder|sandpaper)
    (string|twine|bubble wrap|gauze|saline|insulin|paracetamol|ibuprofen|aspirin|medicine|ointment|sanitiser)
    (cotton wool|ethanol|buffer|acetone|agar|compost|fertiliser|soil|cutlery|stuff|food|ink|cat food)
  pairs: |
    (scissors|pliers|tweezers|tongs|forceps|glasses|goggles|headphones|shears|secateurs)
    (trousers|jeans|clothes|crisps|chips|grapes|beans|oats|noodles|dentures)
    (eye drops|leftovers|groceries|seeds|matches|notes|wire cutters|scales|dishes|meds)
  furniture: |
    (chair|table|desk|lamp|bed|couch|sofa|armchair|stool|shelf|cabinet|cupboard|bookcase|dresser)
    (nightstand|wardrobe|window|door|picture|monitor|pillow|trash can|sink|towel|curtain|whiteboard|ottoman|office chair)
    (coffee table|file cabinet|box|plant|mirror|radiator|bench|printer|toilet|rug|recycling bin|end table|backpack|kitchen cabinet)
  surface: |
    (table|counter|worktop|shelf|top shelf|bottom shelf|desk|bench|workbench|tray|trolley)
    (cart|floor|bed|sofa|couch|chair|stool|windowsill|stove|hob|draining board|conveyor)
    (belt|pallet|rack|mat|plate|chopping board|nightstand|bedside table|coffee table|sideboard|dresser|ledge)
    (scale|stand|hook|step|patio|lawn|stack|pile|island|turntable|mantelpiece|hot plate)
  holder: |
    (sink|bin|trash|recycling|drawer|top drawer|cupboard|cabinet|fridge|freezer|oven|microwave)
    (dishwasher|washing machine|basket|box|bowl|bag|bucket|crate|toolbox|tray|tub|bath)
    (basin|wardrobe|closet|pantry|locker|safe|sharps bin|autoclave|centrifuge|incubator|fume hood|hopper)
    (chute|vice|jig|holder|slot|wheelbarrow|hamper|pot|case|skip|garbage can|reject bin)
  room: |
    (kitchen|living room|lounge|bedroom|bathroom|hall|garage|shed|garden|office|lab|workshop)
    (stockroom|ward|corridor|utility room|greenhouse|loading bay|dining room|basement|staff room|warehouse|waiting room|porch)
  landmark: |
    (window|door|wall|sink|fridge|toaster|kettle|cooker|radiator|telly)
    (tv|lamp|printer|computer|monitor|lathe|press|till|microscope|tap)
    (mirror|toilet|shower|fence|gate|stairs|fireplace|coffee machine|wheelchair|entrance)
  name: |
    (anna|tom|maria|john|sarah|david|priya|ahmed|chen|lucy|mike|emma)
    (james|olivia|carlos|fatima|kevin|sophie|raj|helen|george|nina|paul|kate|ben)
    (laura|steve|yuki|marco|grace|dan|julia|omar|liz|pete|hannah|sam|alex)
    (chris|jo|ivan|mei|dave|rosa|frank|ingrid|kofi|megan|luis|barbara|harry)
    (aisha|tony|claire|mum|mom|dad|grandma|grandad|mrs patel|mr jones|doctor lee|auntie sue|professor kim)
  role: |
    (nurse|doctor|patient|surgeon|customer|supervisor|foreman|technician|operator|chef)
    (waiter|cleaner|manager|driver|carer|visitor|resident|student|apprentice|plumber|electrician)
    (receptionist|pharmacist|gardener|neighbour|boss|baby|guest|new guy|lady|courier|inspector)
  take: |
    8* pick up
    6* take
    4* grab
    4* get
    10* (fetch|lift|lift up|hold|collect|retrieve|get hold of|grasp|pick|pick out)
    10* (fish out|take out|bring|bring over|gather|scoop up|snag|dig out|select|choose)
  take_ing: |
    8* picking up
    6* taking
    4* grabbing
    4* getting
    10* (fetching|lifting|lifting up|holding|collecting|retrieving|getting hold of|grasping|picking|picking out)
    10* (fishing out|taking out|bringing|bringing over|gathering|scooping up|snagging|digging out|selecting|choosing)
  take_past: |
    8* picked up
    6* took
    4* grabbed
    4* got
    10* (fetched|lifted|lifted up|held|collected|retrieved|got hold of|grasped|picked|picked out)
    10* (fished out|took out|brought|brought over|gathered|scooped up|snagged|dug out|selected|chose)
  take_s: |
    8* picks up
    6* takes
    4* grabs
    4* gets
    10* (fetches|lifts|lifts up|holds|collects|retrieves|gets hold of|grasps|picks|picks out)
    10* (fishes out|takes out|brings|brings over|gathers|scoops up|snags|digs out|selects|chooses)
  put: |
    12* put
    4* place
    13* (set|move|drop|leave|stick|pop|lay|stack|throw|toss|chuck|bung|plonk)
    14* (shove|slide|stand|rest|position|store|load|stash|dump|deposit|park|tuck|hang|keep)
  put_ing: |
    12* putting
    4* placing
    13* (setting|moving|dropping|leaving|sticking|popping|laying|stacking|throwing|tossing|chucking|bunging|plonking)
    14* (shoving|sliding|standing|resting|positioning|storing|loading|stashing|dumping|depositing|parking|tucking|hanging|keeping)
  put_past: |
    12* put
    4* placed
    13* (set|moved|dropped|left|stuck|popped|laid|stacked|threw|tossed|chucked|bunged|plonked)
    14* (shoved|slid|stood|rested|positioned|stored|loaded|stashed|dumped|deposited|parked|tucked|hung|kept)
  put_s: |
    12* puts
    4* places
    13* (sets|moves|drops|leaves|sticks|pops|lays|stacks|throws|tosses|chucks|bungs|plonks)
    14* (shoves|slides|stands|rests|positions|stores|loads|stashes|dumps|deposits|parks|tucks|hangs|keeps)
  carry: |
    4* take
    4* bring
    4* move
    11* (carry|transfer|return|deliver|shift|push|drag|run|relocate|wheel|send)
  carry_ing: |
    4* taking
    4* bringing
    4* moving
    11* (carrying|transferring|returning|delivering|shifting|pushing|dragging|running|relocating|wheeling|sending)
  carry_past: |
    4* took
    4* brought
    4* moved
    11* (carried|transferred|returned|delivered|shifted|pushed|dragged|ran|relocated|wheeled|sent)
  carry_s: |
    4* takes
    4* brings
    4* moves
    11* (carries|transfers|returns|delivers|shifts|pushes|drags|runs|relocates|wheels|sends)
  give: |
    4* give
    4* hand
    4* pass
    4* bring
    6* (get|fetch|grab|toss|lend|find)
  give_ing: |
    4* giving
    4* handing
    4* passing
    4* bringing
    6* (getting|fetching|grabbing|tossing|lending|finding)
  give_past: |
    4* gave
    4* handed
    4* passed
    4* brought
    6* (got|fetched|grabbed|tossed|lent|found)
  give_s: |
    4* gives
    4* hands
    4* passes
    4* brings
    6* (gets|fetches|grabs|tosses|lends|finds)
  handle: |
    (open|close|shut|wash|clean|wipe|rinse|dry|empty|fill|push|pull)
    (turn|flip|press|drop|move|remove|discard|throw away|throw out|put away|put down|put back)
    (tidy up|clear away|turn on|turn off|switch on|switch off|turn over|get rid of|hand over|bin|release|let go of)
    (point at|point to|look at|touch|pour|cut|shake|stir|use|check|raise|lower|rotate)
  handle_ing: |
    (opening|closing|shutting|washing|cleaning|wiping|rinsing|drying|emptying|filling|pushing|pulling)
    (turning|flipping|pressing|dropping|moving|removing|discarding|throwing away|throwing out|putting away|putting down|putting back)
    (tidying up|clearing away|turning on|turning off|switching on|switching off|turning over|getting rid of|handing over|binning|releasing|letting go of)
    (pointing at|pointing to|looking at|touching|pouring|cutting|shaking|stirring|using|checking|raising|lowering|rotating)
  handle_past: |
    (opened|closed|shut|washed|cleaned|wiped|rinsed|dried|emptied|filled|pushed|pulled)
    (turned|flipped|pressed|dropped|moved|removed|discarded|threw away|threw out|put away|put down|put back)
    (tidied up|cleared away|turned on|turned off|switched on|switched off|turned over|got rid of|handed over|binned|released|let go of)
    (pointed at|pointed to|looked at|touched|poured|cut|shook|stirred|used|checked|raised|lowered|rotated)
  handle_s: |
    (opens|closes|shuts|washes|cleans|wipes|rinses|dries|empties|fills|pushes|pulls)
    (turns|flips|presses|drops|moves|removes|discards|throws away|throws out|puts away|puts down|puts back)
    (tidies up|clears away|turns on|turns off|switches on|switches off|turns over|gets rid of|hands over|bins|releases|lets go of)
    (points at|points to|looks at|touches|pours|cuts|shakes|stirs|uses|checks|raises|lowers|rotates)
  rare: |
    (polish|unplug|weigh|scan|scrub|dust|sweep|mop|vacuum|hoover|soak|drain|squeeze)
    (wring out|fold|unfold|iron|roll up|unroll|wrap|unwrap|pack|unpack|seal|unseal|tape up|tie)
    (untie|zip up|unzip|lock|unlock|plug in|charge|connect|disconnect|attach|detach|fasten|tighten|loosen)
    (screw in|unscrew|bolt down|clamp|glue|solder|weld|sand|grind|drill|saw|file down|deburr|oil)
    (grease|paint|spray|varnish|buff|sharpen|bend|straighten|flatten|crush|shred|tear up|snip)
    (trim|slice|chop|dice|peel|grate|mash|whisk|blend|mix|knead|toast|boil|fry)
    (bake|heat up|reheat|warm up|microwave|chill|defrost|season|serve|refill|top up|decant|dilute|pipette)
    (swirl|vortex|spin|centrifuge|sterilise|disinfect|sanitize|swab|label|stamp|staple|laminate|photograph|measure)
    (inspect|count|sort|arrange|align|centre|tilt|tip over|invert|twist|nudge|tap|prod)
    (jiggle|wiggle|steady|prop up|hoist|mount|install|insert|extract|eject|assemble|dismantle|unload|restock)
    (shelve|bag|box up|cover|uncover|cap|uncap|uncork|water|prune|repot|plant|hang up|plump up)
    (fluff|smooth out|inflate|coil|wind up|recycle|compost|dispose of|swap|replace|separate|secure|calibrate|engrave)
    (crimp|punch|brush|scrape|descale|flush|unhook|unclip|rewind|sift|stow|yank|upend|dunk)
  rare_ing: |
    (polishing|weighing|scrubbing|sweeping|vacuuming|soaking|squeezing|folding|ironing|unrolling|unwrapping|unpacking)
    (unsealing|tying|zipping up|locking|plugging in|connecting|attaching|fastening|loosening|unscrewing|clamping|soldering|sanding)
    (drilling|filing down|oiling|painting|varnishing|sharpening|straightening|crushing|tearing up|trimming|chopping|peeling|mashing)
    (blending|kneading|boiling|baking|reheating|microwaving|defrosting|serving|topping up|diluting|swirling|spinning|sterilising)
    (sanitizing|labelling|stapling|photographing|inspecting|sorting|aligning|tilting|inverting|nudging|prodding|wiggling|propping up)
    (mounting|inserting|ejecting|dismantling|restocking|bagging|covering|capping|uncorking|pruning|planting|plumping up|smoothing out)
    (coiling|recycling|disposing of|replacing|securing|engraving|punching|scraping|flushing|unclipping|sifting|yanking|dunking)
  rare_past: |
    (polished|weighed|scrubbed|swept|vacuumed|soaked|squeezed|folded|ironed|unrolled|unwrapped|unpacked)
    (unsealed|tied|zipped up|locked|plugged in|connected|attached|fastened|loosened|unscrewed|clamped|soldered|sanded)
    (drilled|filed down|oiled|painted|varnished|sharpened|straightened|crushed|tore up|trimmed|chopped|peeled|mashed)
    (blended|kneaded|boiled|baked|reheated|microwaved|defrosted|served|topped up|diluted|swirled|spun|sterilised)
    (sanitized|labelled|stapled|photographed|inspected|sorted|aligned|tilted|inverted|nudged|prodded|wiggled|propped up)
    (mounted|inserted|ejected|dismantled|restocked|bagged|covered|capped|uncorked|pruned|planted|plumped up|smoothed out)
    (coiled|recycled|disposed of|replaced|secured|engraved|punched|scraped|flushed|unclipped|sifted|yanked|dunked)
  rare_s: |
    (polishes|scans|sweeps|hoovers|squeezes|unfolds|unrolls|packs|unseals|unties|locks|charges)
    (attaches|tightens|unscrews|glues|sands|saws|oils|sprays|sharpens|flattens|tears up|slices)
    (peels|whisks|kneads|fries|reheats|chills|serves|decants|swirls|centrifuges|sanitizes|stamps)
    (photographs|counts|aligns|tips over|nudges|jiggles|props up|installs|ejects|unloads|bags|uncovers)
    (uncorks|repots|plumps up|inflates|recycles|swaps|secures|crimps|scrapes|unhooks|sifts|upends)
