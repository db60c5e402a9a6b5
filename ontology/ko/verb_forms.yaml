# Korean templates inflect with `{do_stem}` and `~` endings instead.
format: 1
verbs: {}
