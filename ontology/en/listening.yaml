# How hands-free speech is told from other talk, and a finished thought from half of one.
# In a phrase, `*` is the rest of a word.
format: 1

wake: [computer]
# These may stand before a wake word, and these cling to its end when somebody is called.
greetings: [hey, okay, ok, hi]
vocatives: []
# Alone, these stop the house's voice or a ringing timer with no wake word.
hush: [stop, be quiet]
# A sentence that opens with one of these is for another assistant.
others: [alexa, siri, google, bixby, cortana, hey siri, hey google, ok google, okay google]

# With no pause after it, the wake word is a call if a request or one of these follows ...
openers: [what, "what's", who, "who's", when, "when's", where, "where's", why, how, "how's", please,
          can you, could you, would you, will you, do you, did you, are you, can i, do i, did i, am i, tell me,
          i, "i'm", "i'd", we, "we're", "it's", "let's", good night, goodnight, good morning, goodbye, help,
          thanks, thank you, never mind, "yes", "no", "don't", do not]
# ... but it is the sentence's subject if one of these does, or is all that does.
after_a_subject: [was, were, has, had, says, said, keeps, and, or, "won't", "isn't", "doesn't", "didn't", "can't"]
after_an_object: ["on", "off", up, down, "on please", "off please"]
# Whether the name of what a command is about comes before its verb.
object_first: false

# A sentence that ends in one of these, or in a `dangling` word of words.yaml, is not over.
trailing: [can you, could you, would you, is, are, the, my, every, um, uh, er, and, and then, into]
# Nor is a clause that ends in one of these and names nothing ...
needing_a_name: [turn, switch, put, set, make, change, turn on, turn off, turn up, turn down, switch on,
                 switch off, put on, shut off, dim, brighten, open, close, lock, unlock]
# ... nor one in which only a name, with its articles, follows one of these.
needing_more: [turn, switch, put, set, make, change, bring]
articles: [the, my, our, all, of]
# After one of these, whatever request comes next belongs to the same sentence.
joining: [and, and then, then, also]
