"""The default classification learner: a search for few, short rules that work together.

`vocabulary` offers the terms, `lessons` says what the rules should conclude, `greedy` chooses rules with the help of
`screening`, `descent` tunes their terms, and `learner` runs these in turn.
"""
