# The closed lists that decide whether an answer is a yes. No model has a say in that.
format: 1

# Consent, which opening takes, is: a `yes`, a `go_ahead`, or one of each; then perhaps a courtesy.
# After a `yes`, the verb of what was asked may stand for the `go_ahead`.
# One of the `hesitations` may come first.
"yes": ["yes", yes yes, yes thanks, yes thank you,
        yeah, yep, yup, yea, aye, sure, ok, okay, alright, all right, absolutely,
        definitely, certainly, of course, affirmative, correct]
go_ahead: [go ahead, go for it, do it, do that, do so, please do, proceed, confirm, confirmed, I confirm,
           I'm sure, I am sure, sure, sure thing, of course, absolutely, definitely, indeed,
           that's right, that's correct]
courtesies: [please]
hesitations: [uh, um]
verbs:
  open: ["open {it}", "open {it} up", "go ahead and open {it}"]
  unlock: ["unlock {it}", "open {it}", "go ahead and unlock {it}"]
  close: ["close {it}", "shut {it}"]
  lock: ["lock {it}"]
  turn_on: ["turn {it} on", "switch {it} on", "turn on {it}", "switch on {it}"]
  turn_off: ["turn {it} off", "switch {it} off", "turn off {it}", "switch off {it}"]
# `{name}` is a name of the device in question.
it: [it, them, the door, "the {name}", "{name}"]

# Any other question, and an offer, also take these, in any order with the above.
agreeing: [yah, ya, righto, right you are, uh huh, mm hmm, mhm, exactly, go on, go on then, carry on,
           continue, that is right, that is correct, that's it, that's the one, that one, I'm certain,
           I'm positive, sounds good, sounds great, sounds right, sounds fine, that sounds good,
           fine by me, that works, works for me, why not, by all means, you bet, for sure, I do, I did,
           I would, you can, you may, that's what I want, that's what I said, that's what I meant,
           make it so, let's do it, let's do that, that would be great, that would be good,
           that would be nice, that would be lovely, that'd be great, I agree, agreed, approved,
           totally, good idea, great idea, perfect, great, lovely, I said yes, that's a yes, obviously,
           yes that's fine, yeah that's fine, okay fine, ok fine, if you would, if you could]
fillers: [oh, ah, well, then, now, sir, ma'am, cheers, no problem]
# After a yes, one of these begins a further request.
continuing: [and, also, plus]

# These patterns are searched for in an answer in lower case.
# A yes with such a word after it is no yes to all that was asked.
reservation: "\\b(but|except|apart|besides|only|just|not|no|never|without|leave|keep|skip|spare|unless|if|when|once|after|before|until|later|wait|hold|hang|actually|maybe|though|instead|first)\\b|[?]|n't\\b"
# An answer with such a word puts the matter off, which ends the question.
deferral: "\\b(later|tomorrow|tonight|afterwards?|not (just |right |quite )?(now|yet|today)|not (at|for) the moment|(another|other|next) time|in a (bit|while|little|minute|moment|sec\\w*|few))\\b"
