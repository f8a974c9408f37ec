"""Adaptive asking: the live posterior, choosing the next presentation, checking attention and stopping.

`live.refresh` brings a `LiveStudy` up to date between sittings, and `sitting.OpenSitting` runs one sitting from it.
What depends on the kind of study and its goal is a `Chooser` in `choosers`, selected in `live.CHOOSERS`.
"""
