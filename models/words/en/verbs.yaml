# Model-labelled verbs by the deed that they ask for. `ostend train verbs` learns from them to label the rest of
# WordNet's verbs, and writes deeds.tsv. docs/frames.md explains both.
#
# plainly: said of a thing in a room, the verb means this and no more, so it is published as that action.
# loosely: it may mean this, or it says how as well. It evokes the frame, and stays an action of its own name.
take:
  plainly: >-
    pick up, grab, snatch, seize, collect, retrieve, lift, scoop up, nab, snag, pluck, hoist, snatch up, snap up, gather up,
    hoist up, fish out, pluck out, grab up, uplift, heft, confiscate
  loosely: >-
    take, get, pick, catch, remove, raise, gather, scoop, obtain, acquire, procure, extract, withdraw, recover, reclaim,
    swipe, steal, pinch, nick, filch, pilfer, fish, draw, pull out, take out, take away, take down, take off, dig out, get out,
    elevate, heave, capture, claim, commandeer, wrest, yank, unload, salvage, rescue, unhook, clear away, select, regain
hold:
  plainly: grasp, grip, clutch, clasp
  loosely: hold, hold on, hold onto, clench, cradle, cling, cling to, hang on, squeeze, wield, handle, hug, embrace, steady
carry:
  plainly: >-
    bring, carry, fetch, deliver, haul, lug, tote, transport, convey, ferry, schlep, shlep, cart, courier, haul over,
    carry over, bring along, bring in
  loosely: >-
    take, get, move, transfer, relocate, wheel, whisk, truck, ship, shuttle, send, dispatch, bear, hump, rush, return,
    lead, guide, usher, conduct, smuggle, forward, cart off, cart away, haul away, carry out, carry off, bring out, displace
push:
  plainly: push, drag, pull, shove, slide, nudge, tow, tug
  loosely: roll, scoot, thrust, propel, trundle, draw, yank, heave, budge, jostle, manhandle
put:
  plainly: >-
    put, place, set, lay, position, stow, stash, deposit, plonk, plunk, plop, tuck, situate, emplace, reposition,
    plonk down, plunk down, plop down, stow away, stash away, tuck away, nestle, bung
  loosely: >-
    insert, stack, hang, hang up, stick, pop, throw, toss, chuck, fling, sling, pack, load, store, shelve, park, perch,
    rest, prop, lean, stand, sit, settle, plant, lodge, wedge, slot, slip, cram, stuff, jam, pile, heap, arrange, drape,
    mount, install, file, hide, conceal, dump, replace, restore, put back, put away, leave, fit, balance, lob, hurl,
    pitch, suspend, lay out, set out, spread, dunk, immerse, keep, station, center
drop:
  plainly: release, drop, let go, put down, set down, relinquish, unhand, let go of
  loosely: leave, abandon, ditch, dump, lower, free, surrender, give up, drop off, unload, shed, jettison, unclasp, leave behind
give:
  plainly: give, hand, pass, hand over, proffer
  loosely: >-
    lend, loan, offer, present, serve, supply, provide, grant, donate, gift, award, bestow, entrust, cede, yield, slip,
    toss, hand out, distribute, issue, furnish, give back, pass on, spare
go:
  plainly: >-
    go, walk, come, stroll, amble, saunter, proceed, head, travel, hurry, hasten, dash, scurry, scamper, march, stride,
    wander, trot, jog, sprint, navigate, mosey, trudge, plod, hurry over, head over, head back, journey, scuttle, toddle,
    venture, hike, trek
  loosely: >-
    move, drive, run, step, return, advance, retreat, reverse, back, back up, back off, back away, approach, rush, race, roam, ramble,
    creep, crawl, sneak, tiptoe, inch, edge, roll, glide, cruise, zoom, zip, speed, dart, bolt, scoot, shuffle, trundle,
    climb, ascend, descend, cross, traverse, continue, leave, exit, depart, withdraw, recede, circle, meander, drift,
    hop, skip, nip, pop, fly, hustle, pace, visit, get back, get out, set off, take off, come back, go back, move on, carry on
enter:
  loosely: enter, reach, arrive, access, get in, get into, go in, go into, come in, step in, penetrate, reenter, attain, walk in
turn:
  loosely: >-
    turn, rotate, veer, steer, swivel, pivot, spin, swerve, swing, twirl, whirl, wheel, bear, bank, face, revolve,
    turn around, spin around, swing around, reorient, curve, twist, slew
follow:
  plainly: follow, tail, shadow, pursue, chase, trail
  loosely: accompany, escort, track, stalk, tag along, go after, run after, come with, keep up, chaperone, join, dog, go along
find:
  plainly: find, locate, search, seek, look for, hunt, hunt down, hunt for, track down, seek out, pinpoint, search for, ferret out
  loosely: >-
    rummage, forage, scour, comb, ransack, discover, detect, spot, trace, unearth, uncover, dig up, scout, sniff out,
    root out, look up, look around, locate, identify, sight, espy, look, delve, rifle, scavenge, turn up
look:
  plainly: look at, watch, observe, gaze, stare, glance, peek, peer, behold, gaze at, stare at
  loosely: look, view, eye, regard, contemplate, admire, peep, glimpse, glare, gawk, squint, ogle, witness, listen, see
inspect:
  plainly: inspect, check, examine, scrutinize, scrutinise, look over, check over
  loosely: >-
    verify, control, survey, scan, audit, review, study, investigate, analyze, analyse, assess, evaluate, test, probe,
    explore, monitor, patrol, vet, appraise, confirm, ensure, ascertain, check out, check on, go over, look into,
    make sure, double check, recheck, supervise, see, peruse, reconnoiter, determine
open:
  plainly: open, open up, reopen
  loosely: >-
    unlock, unbolt, unlatch, unbar, unseal, uncork, uncap, unzip, unbutton, unscrew, unwrap, unfasten, uncover, pry, prise,
    crack, raise, draw, pull up, roll up, draw back, pull open, push open, throw open, slide open, crack open
close:
  plainly: close, shut, close up
  loosely: >-
    lock, bolt, latch, bar, seal, cork, cap, zip, zip up, button, slam, secure, lock up, seal up, lower, draw, pull down,
    roll down, shutter, reseal, padlock, push shut, pull shut, slam shut
start:
  plainly: turn on, switch on, power on, power up, activate, fire up, boot up, start up, flick on, flip on
  loosely: >-
    start, restart, reboot, boot, enable, launch, run, light, light up, ignite, trigger, engage, energize, actuate, power,
    switch, toggle, put on, operate, reactivate, wake up, crank up, initiate, reset, turn up, illuminate, play, arm
stop:
  plainly: turn off, switch off, shut off, power off, power down, deactivate, shut down, flick off, flip off
  loosely: >-
    stop, halt, disable, kill, cut, cut off, extinguish, douse, snuff out, put out, turn out, silence, mute, pause,
    terminate, disarm, inactivate, disengage, turn down, dim, quench, interrupt
connect:
  loosely: >-
    connect, attach, plug, plug in, fasten, hook, hook up, link, link up, couple, join, wire, tie, tether, clip, affix,
    bind, strap, dock, pair, hitch, clamp, pin, reconnect, fix, disconnect, detach, unplug, uncouple, decouple, unhook,
    untie, unlink, unfasten, unclip, disengage, separate, unhitch
other:
  loosely: >-
    clean, wash, wipe, scrub, polish, rinse, dry, dust, mop, sweep, vacuum, brush, soak, bleach, disinfect, iron, fold,
    tidy, sort, empty, fill, refill, pour, spill, drain, water, spray, sprinkle, wet, flush, wipe off, clean up, wash up,
    cook, bake, boil, fry, roast, heat, warm, cool, chill, freeze, melt, toast, brew, stir, mix, blend, whip, peel,
    slice, chop, cut, dice, grate, grind, mash, season, taste, eat, drink, swallow, chew, bite, lick, sip, feed, prepare,
    break, smash, crush, crack, shatter, tear, rip, shred, burn, destroy, damage, ruin, wreck, bend, dent, scratch, kill,
    hit, kick, punch, slap, knock, strike, beat, stab, shoot, bang, hammer, knock over, tip, tip over, topple, overturn,
    shake, wave, wiggle, tilt, flip, invert, bounce, juggle, rub, stroke, pat, tickle, touch, tap, press, poke, pinch, swipe,
    point, show, use, choose, select, count, weigh, measure, compare, number, label, mark, name, describe, explain,
    read, write, draw, paint, color, sign, print, copy, photograph, film, record, erase, delete, type, spell, translate,
    say, tell, ask, answer, talk, speak, call, phone, shout, whisper, sing, greet, thank, warn, remind, report, discuss,
    repair, fix, mend, build, make, assemble, dismantle, sharpen, tighten, loosen, oil, drill, saw, sand, sew, knit, glue,
    wrap, cover, decorate, adjust, change, charge, inflate, stretch, straighten, flatten, wind, sniff, smell, feel, hear,
    buy, sell, pay, order, rent, borrow, own, cost, spend, waste, save, share, swap, exchange, recycle, discard, trash,
    throw away, throw out, wear, dress, undress, shave, sleep, wake, wait, stay, remain, rest, sit, stand, kneel, dance,
    play, laugh, cry, smile, breathe, cough, live, die, work, help, try, finish, begin, end, need, want, like, love,
    hate, prefer, enjoy, know, think, believe, remember, forget, understand, learn, teach, guess, imagine, hope, wish,
    decide, agree, refuse, allow, forbid, promise, mean, seem, happen, become, grow, shrink, increase, reduce, improve,
    lose, win, miss, fail, fall, sink, float, shine, ring, rain, leak, guard, protect, avoid, ignore, hurt, heal, scare,
    annoy, please, marry, govern, vote, hire, accuse, praise, calculate, plan, organize, create, invent, contain, include,
    pack up, clear up, mess up, blow up, use up, cut up, break up, take apart, give in, work out, figure out, calm down
