# Written by benchmarks/fit_hearing.py.
format: 1
rank:
  prompted: 0.974
  words: 0.154
  name_letters: 0.344
  has_name: 0.595
  strange_words: -1.754
  fluency: 0.255
  is_answer: 0.41
trust:
  prompted: 0.207
  words: 0.129
  name_letters: 0.05
  has_name: 1.835
  strange_words: 0.364
  fluency: 0.016
  is_answer: 0.489
  bias: 2.272
  log_doubt: -1.975
  disagreement: 0.214
