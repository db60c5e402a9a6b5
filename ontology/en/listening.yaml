# How hands-free speech is told from other talk, and a finished thought from half of one.
# In a phrase, `*` is the rest of a word.
format: 1

wake: [computer]
# These may stand before a wake word, and these cling to its end when somebody is called.
greetings: [hey, okay, ok, hi, um, oh, oh hey]
vocatives: []
# Alone, these stop the house's voice or a ringing timer with no wake word.
hush: [stop, be quiet]
# After the wake word, each of these is taken for the first.
switching_off: [stop listening, turn off hands free, turn hands free off, switch off hands free,
                switch hands free off, hands free off, stop hands free, disable hands free]
# A sentence that opens with one of these is for another assistant.
others: [alexa, siri, google, bixby, cortana, hey siri, hey google, ok google, okay google]
# With no wake word, one that holds any of these is for a person.
personal: [your, yours, yourself, you two, you guys, you lot, of you, shut up, him, her, his, honey, darling, dear, love, sweetie,
           kids, mum, mom, dad, mate]

# With no pause after it, the wake word is a call if a request or one of these follows ...
openers: [what, "what's", who, "who's", when, "when's", where, "where's", why, how, "how's", please,
          which, can you, could you, would you, will you, do you, did you, are you, can i, do i, did i, am i, tell me,
          i, "i'm", "i'd", "i'll", "i've", we, "we're", "it's", "let's", good night, goodnight, good morning, goodbye, help,
          thanks, thank you, never mind, "yes", "no", "don't", do not]
# ... but it is a part of the sentence if one of these does, or if a copula comes a word or two later.
after_a_noun: ["on", "off", up, down, was, were, has, had, says, said, keeps, and, or, "won't", "isn't", "doesn't", "didn't", "can't"]
copulas: [is, are, was, were, "isn't", "aren't", needs, seems, looks, keeps, has]
# Whether the name of what a command is about comes before its verb.
object_first: false

# A sentence that ends in one of these, or in a `dangling` word of words.yaml, is not over.
trailing: [can you, could you, would you, is, are, the, my, every, um, uh, er, and, and then, into, for, at,
           when, if, until, except, "don't", do not]
# Nor is one that opens with one of these and asks for nothing.
leading_in: [when, whenever, if, once, as soon as, after, before, in, at, every, tomorrow, tonight]
# Nor is a clause that ends in one of these and names nothing ...
needing_a_name: [turn, switch, put, set, make, change, turn on, turn off, turn up, turn down, switch on,
                 switch off, put on, shut off, dim, brighten, open, close, lock, unlock]
# ... nor one in which only a name, with its articles, follows one of these.
needing_more: [turn, switch, put, set, make, change, bring]
articles: [the, my, our, all, of]
# After one of these, as after a sentence that has asked for nothing yet,
# whatever request comes next belongs to the same sentence.
joining: [and, and then, then, also]
