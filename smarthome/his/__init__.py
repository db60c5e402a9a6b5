"""A Hidden Information State belief tracker. It knows no house: the domain is an ontology.

"The paper" is Kim and Lee, "Multimodal Dialog System Using Hidden Information State Dialog
Manager" (POSTECH).
"""
