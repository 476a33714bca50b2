"""The algorithms that learn rules. Each works on checked `Examples`, and the estimators wrap them."""
