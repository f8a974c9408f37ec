"""From draws and answers to findings. A module defines its keys of the posterior and computes them.

`posterior` lists the keys, and `findings` fills them. All share `estimates`, `columns`, `links` and `factors`. Array
shapes are given as (draw, dimension, target) and so on.
"""
