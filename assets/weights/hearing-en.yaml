# Written by benchmarks/fit_hearing.py.
format: 1
rank:
  prompted: 0.928
  words: 0.211
  name_letters: 0.316
  has_name: 1.471
  strange_words: -1.495
  fluency: 0.239
  is_answer: -0.122
trust:
  prompted: 0.379
  words: 0.122
  name_letters: -0.004
  has_name: 1.384
  strange_words: 0.154
  fluency: 0.046
  is_answer: 0.872
  bias: 1.784
  log_doubt: -0.588
  disagreement: -0.463
