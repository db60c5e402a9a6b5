# Written by benchmarks/fit_hearing.py.
format: 1
rank:
  prompted: 1.097
  words: 0.01
  name_letters: 0.131
  has_name: 1.284
  strange_words: -0.006
  fluency: 0.654
  is_answer: -0.703
trust:
  prompted: 0.301
  words: 0.909
  name_letters: -0.054
  has_name: 0.449
  strange_words: -0.049
  fluency: 0.361
  is_answer: 0.881
  bias: 0.759
  log_doubt: -1.359
  disagreement: 1.106
