"""Files: versioned YAML, the ontology and its upgrades, safe writing, downloads and paths."""
